// This file has the two plugins that connect the lightbox to the browser's history, and the functions that read a hash
// such as #photo-dune.jpg. In that example, "photo" is the name and "dune.jpg" is the key.
import { enterEntry, isOnEntry, leaveEntry } from "../runtime/history.ts";
import type { Plugin } from "./handle.ts";

/** Returns the key that follows `#name-` in a hash. A key is a file's name, or a position counted from 1. */
export function hashKey(name: string, hash: string): string | undefined {
  const prefix = `#${name}-`;
  if (!hash.startsWith(prefix)) return undefined;
  try {
    return decodeURIComponent(hash.slice(prefix.length)) || undefined;
  } catch {
    // The link was cut off in the middle of a percent escape.
    return undefined;
  }
}

/** Returns the index for a key that is a position. A file's name is never a number, because it has an extension. */
export function positionIndex(key: string): number | undefined {
  return /^[1-9]\d*$/.test(key) ? Number(key) - 1 : undefined;
}

/** Returns the index of the file that a key names, or undefined if there is no such file. */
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
      // Typing a hash has created a history entry. The lightbox takes that entry as its own.
      history.replaceState({ overlay: name }, "");
      lightbox.goTo(index);
    };

    // A visitor who came by a shared link has no history entry for the page alone. This creates one for Back.
    if (!isOnEntry(name) && hashKey(name, location.hash)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    showSlide();
    lightbox.on("change", showSlide);
    lightbox.on("closing", () => leaveEntry(name));
    addEventListener("popstate", followAddress, { signal: lightbox.signal });
  };
}
