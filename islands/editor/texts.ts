import "@github/markdown-toolbar-element";
import { type Box, boxOf, changed, find, on } from "./dom.ts";

/** Puts a text in the place of what is selected. A block gets a paragraph of its own. */
export function insert(box: Box, text: string, isBlock: boolean): void {
  const start = box.selectionStart ?? box.value.length;
  const end = box.selectionEnd ?? start;
  const gap = (beside: string) => (isBlock && beside.trim() ? "\n\n" : "");
  box.setRangeText(gap(box.value.slice(0, start)) + text + gap(box.value.slice(end)), start, end, "end");
  box.focus();
  changed(box);
}

export function setUpTexts(root: HTMLElement): void {
  on(root, "click", "[data-insert]", (button) => insert(boxOf(button), button.dataset.insert ?? "", true));
  on(root, "click", "[data-start]", (button) => {
    boxOf(button).select();
    insert(boxOf(button), button.dataset.start ?? "", false);
  });
  on(root, "click", "[data-line]", (button) => goToLine(root, Number(button.dataset.line)));
  // Most sold-out spells are one night.
  on<Box>(root, "change", "[name^='rates.sold_out.'][name$='.from']", (first) => {
    const last = find<Box>(root, `[name='${first.name.replace(/from$/, "to")}']`);
    if (last.value < first.value) last.value = first.value;
    changed(last);
  });
  const line = new URLSearchParams(location.search).get("line");
  if (line) goToLine(root, Number(line));
}

function goToLine(root: HTMLElement, line: number) {
  const box = find<HTMLTextAreaElement>(root, "textarea.code");
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
}
