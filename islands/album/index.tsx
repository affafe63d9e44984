// The album island opens the photos on a tent's page in the lightbox. It has no state, so it does not load React.
// `mount` is all of it.
import { backPlugin } from "../lightbox/hash.ts";
import { openOrFollow } from "../lightbox/open.ts";
import { isPlainClick } from "../runtime/click.ts";
import type { Settings } from "./settings.ts";

/** Makes each photo's link open the lightbox. */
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
