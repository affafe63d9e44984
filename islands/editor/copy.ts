import { delegate } from "./dom.ts";

/**
 * Shows each button with `data-copy`, which copies the text of the element that has that id. The status beside the
 * button then says `data-copied` or `data-not-copied`. A page that is not served securely has no clipboard, and its
 * buttons stay hidden.
 */
export function setUpCopying(root: HTMLElement): void {
  if (!navigator.clipboard) return;
  root.toggleAttribute("data-can-copy", true);
  delegate(root, "click", "[data-copy]", (button) => void copy(button));
}

async function copy(button: HTMLElement): Promise<void> {
  const source = document.getElementById(button.dataset.copy ?? "");
  if (!source) return;
  let result = button.dataset.copied;
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
  } catch {
    getSelection()?.selectAllChildren(source);
    result = button.dataset.notCopied;
  }
  const status = button.parentElement?.querySelector("[role=status]");
  if (status) status.textContent = result ?? "";
}
