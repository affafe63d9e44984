import href from "./lightbox.css";
import type { Lightbox, Options } from "./lightbox.ts";
import { afterPaint } from "./paint.ts";
import { template } from "./template.ts";

/**
 * Opens the lightbox on a trigger, fetching its code and styles on first use. It rejects when they cannot be
 * fetched, and resolves to nothing while an earlier press is still waiting for them.
 */
export async function openLightbox(trigger: HTMLElement, options: Options = {}): Promise<Lightbox | undefined> {
  const source = template();
  if (source.hasAttribute("data-opening")) return undefined;
  source.toggleAttribute("data-opening", true);
  try {
    const [{ Lightbox }] = await Promise.all([import("./lightbox.ts"), loadStyles(), afterPaint()]);
    return new Lightbox(trigger, options);
  } finally {
    source.removeAttribute("data-opening");
  }
}

async function loadStyles(): Promise<void> {
  if (document.head.querySelector(`link[href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`lightbox: cannot load ${href}`));
    };
    document.head.append(link);
  });
}

/** Whether a press on a link is a plain one, and not a wish for a new tab or a download. */
export function isPlainClick(event: Pick<MouseEvent, "ctrlKey" | "metaKey" | "shiftKey" | "altKey">): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}
