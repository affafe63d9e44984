import { fetchStatus, showOfflineNotice } from "../runtime/network.ts";
import { afterPaint } from "../runtime/paint.ts";
import type { LightboxHandle } from "./handle.ts";
import stylesheet from "./lightbox.css";
import type { Options } from "./lightbox.ts";
import { findTemplate } from "./template.ts";

/**
 * Opens the lightbox on a trigger, fetching its code and styles on first use. It rejects when they cannot be
 * fetched, and resolves to nothing while an earlier press is still waiting for them.
 */
export async function openLightbox(trigger: HTMLElement, options: Options = {}): Promise<LightboxHandle | undefined> {
  const source = findTemplate();
  if (source.hasAttribute("data-opening")) return undefined;
  source.toggleAttribute("data-opening", true);
  trigger.toggleAttribute("data-busy", true);
  try {
    // The styles go first and so try the network: most browsers never ask again for a module that has failed.
    await Promise.all([loadStyles(), afterPaint()]);
    const { Lightbox } = await import("./lightbox.ts");
    return new Lightbox(trigger, options);
  } finally {
    source.removeAttribute("data-opening");
    trigger.removeAttribute("data-busy");
  }
}

/** Opens the lightbox on a link. If it cannot be fetched, the link is followed, unless that would fail as well. */
export async function openOrFollow(link: HTMLAnchorElement, options?: Options): Promise<void> {
  try {
    await openLightbox(link, options);
  } catch (error) {
    console.error("The lightbox did not load:", error);
    if (await fetchStatus(link.href)) location.assign(link.href);
    else showOfflineNotice();
  }
}

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const { href } = new URL(stylesheet, import.meta.url);
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      styles = undefined;
      reject(new Error(`lightbox: cannot load ${href}`));
    };
    document.head.append(link);
  });
  return styles;
}
