import { enterEntry, isOnEntry, leaveEntry } from "../runtime/history.ts";
import type { Plugin } from "./handle.ts";

/** What follows `#name-` in a hash: a file's name, or a position counted from 1. */
export function hashKey(name: string, hash: string): string | undefined {
  const prefix = `#${name}-`;
  if (!hash.startsWith(prefix)) return undefined;
  try {
    return decodeURIComponent(hash.slice(prefix.length)) || undefined;
  } catch {
    return undefined; // a link that was cut off inside an escape
  }
}

/** The index that a key stands for when it is a position. No file is called so, since each has an extension. */
export function positionIndex(key: string): number | undefined {
  return /^[1-9]\d*$/.test(key) ? Number(key) - 1 : undefined;
}

/** The index of the file that a key names, if it is among them. */
export function keyIndex(key: string | undefined, files: unknown[]): number | undefined {
  if (key === undefined) return undefined;
  const index = positionIndex(key) ?? files.indexOf(key);
  return index >= 0 && index < files.length ? index : undefined;
}

/** Makes Back close the lightbox, and leaves the address as it is. */
export const backPlugin: Plugin = (lightbox) => {
  enterEntry("lightbox");
  lightbox.on("closing", () => leaveEntry("lightbox"));
  const onBack = () => {
    if (!lightbox.close()) enterEntry("lightbox");
  };
  addEventListener("popstate", onBack, { signal: lightbox.signal });
};

/** Makes Back close the lightbox, and keeps the slide's `data-file`, or else its position, in the address. */
export function hashPlugin(name: string): Plugin {
  return (lightbox) => {
    const files = () => lightbox.slides.map((slide) => slide.file);
    const showSlide = () => {
      const key = String(files()[lightbox.index] ?? lightbox.index + 1);
      enterEntry(name, `#${name}-${encodeURIComponent(key)}`);
    };
    const followAddress = () => {
      const index = keyIndex(hashKey(name, location.hash), files());
      if (index === undefined) {
        if (!lightbox.close()) showSlide();
        return;
      }
      // A hash that was typed in has made an entry, which becomes the lightbox's.
      history.replaceState({ overlay: name }, "");
      lightbox.goTo(index);
    };

    // A shared link has no plain page behind it yet.
    if (!isOnEntry(name) && hashKey(name, location.hash)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    showSlide();
    lightbox.on("change", showSlide);
    lightbox.on("closing", () => leaveEntry(name));
    addEventListener("popstate", followAddress, { signal: lightbox.signal });
  };
}
