// The lightbox shows photos, or a piece of a page, in a dialog over the page. It is not an island: the gallery, album
// and contact islands call it. docs/browser.md lists its options.
// Start reading at `openLightbox` below, which downloads the rest on first use. lightbox.ts is the dialog, stage.ts
// wraps the PhotoSwipe library, controls.ts has the buttons, and hash.ts handles the address and Back.
import { fetchStatus, showOfflineNotice } from "../runtime/network.ts";
import { afterPaint } from "../runtime/paint.ts";
import type { LightboxHandle } from "./handle.ts";
import stylesheet from "./lightbox.css";
import type { Options } from "./lightbox.ts";
import { findTemplate } from "./template.ts";

/**
 * Opens the lightbox for a trigger, which is the element that the visitor pressed. The code and the styles are fetched
 * on first use. The promise rejects if that fails, and resolves to undefined while an earlier call is still waiting.
 */
export async function openLightbox(trigger: HTMLElement, options: Options = {}): Promise<LightboxHandle | undefined> {
  const source = findTemplate();
  if (source.hasAttribute("data-opening")) return undefined;
  source.toggleAttribute("data-opening", true);
  trigger.toggleAttribute("data-busy", true);
  try {
    // The styles are fetched first, as a test of the network. A failed stylesheet can be retried, but most browsers
    // never request a failed module again.
    await Promise.all([loadStyles(), afterPaint()]);
    const { Lightbox } = await import("./lightbox.ts");
    return new Lightbox(trigger, options);
  } finally {
    source.removeAttribute("data-opening");
    trigger.removeAttribute("data-busy");
  }
}

/**
 * Opens the lightbox for a link. If the lightbox cannot be fetched, the browser follows the link instead. If the server
 * cannot be reached at all, the page shows its offline notice.
 */
export async function openOrFollow(link: HTMLAnchorElement, options?: Options): Promise<void> {
  try {
    await openLightbox(link, options);
  } catch (error) {
    console.error("The lightbox did not load:", error);
    const isReachable = (await fetchStatus(link.href)) > 0;
    if (isReachable) location.assign(link.href);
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
