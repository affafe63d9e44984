import type { Plugin } from "./lightbox.ts";

/** The slide, counted from 0, that a hash such as `#photo-30` names. */
export function hashIndex(name: string, hash: string): number | undefined {
  const number = hash.startsWith(`#${name}-`) ? hash.slice(name.length + 2) : "";
  return /^[1-9]\d*$/.test(number) ? Number(number) - 1 : undefined;
}

/** Keeps `#name-N` in the address while the lightbox is open, in one history entry of its own, so Back closes it. */
export function hashPlugin(name: string): Plugin {
  return (box) => {
    const entry = { lightbox: name };
    const address = () => `#${name}-${box.index + 1}`;
    const onOwnEntry = () => history.state?.lightbox === name;

    if (onOwnEntry()) {
      history.replaceState(entry, "", address());
    } else {
      // A shared link has no plain page behind it yet.
      if (hashIndex(name, location.hash) !== undefined) {
        history.replaceState(null, "", location.pathname + location.search);
      }
      history.pushState(entry, "", address());
    }
    box.on("change", () => history.replaceState(entry, "", address()));
    box.on("closing", () => {
      if (onOwnEntry()) history.back();
    });
    addEventListener(
      "popstate",
      () => {
        const index = hashIndex(name, location.hash);
        if (index !== undefined && index < box.slides.length) box.goTo(index);
        else if (!box.close()) history.pushState(entry, "", address());
      },
      { signal: box.signal },
    );
  };
}
