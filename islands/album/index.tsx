import { backPlugin } from "../lightbox/hash.ts";
import { openOrFollow } from "../lightbox/open.ts";
import { isPlainClick } from "../runtime/click.ts";
import type { Settings } from "./settings.ts";

/** Opens a tent's photos in the lightbox. It has no state, so its page fetches no React. */
export default function mount(root: HTMLElement): void {
  const settings: Settings = JSON.parse(root.dataset.settings ?? "");
  for (const link of root.querySelectorAll("a")) {
    link.addEventListener("click", (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      const group = [...root.querySelectorAll<HTMLElement>("li:not([hidden]) a")];
      openOrFollow(link, { ...settings, group, plugins: [backPlugin] });
    });
  }
  root.toggleAttribute("data-ready", true);
}
