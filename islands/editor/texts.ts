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
  on<HTMLTextAreaElement>(root, "input", "textarea[data-markdown]", continueList);
  const line = new URLSearchParams(location.search).get("line");
  if (line) goToLine(root, Number(line));
}

const listItem = /^( *)(?:([-*+])|(\d+)([.)])) +(.*)$/;

/**
 * After Enter in a list, begins the next item. Enter in an empty item ends the list.
 * It listens for the new line and not for the key, which many phones' keyboards do not report.
 */
function continueList(box: HTMLTextAreaElement, event: Event) {
  const { inputType, data } = event as InputEvent;
  const isEnter = inputType === "insertLineBreak" || (inputType === "insertText" && (data ?? "\n") === "\n");
  const caret = box.selectionStart;
  if (!isEnter || box.value[caret - 1] !== "\n") return;
  const lineStart = box.value.slice(0, caret - 1).lastIndexOf("\n") + 1;
  const item = listItem.exec(box.value.slice(lineStart, caret - 1));
  if (!item) return;
  const [, indent, bullet, number, dot, text] = item;
  const restOfLine = box.value.slice(caret).split("\n", 1)[0];
  if (text || restOfLine) {
    box.setRangeText(`${indent}${bullet ?? `${Number(number) + 1}${dot}`} `, caret, caret, "end");
  } else {
    box.setRangeText("\n", lineStart, caret, "end");
  }
  changed(box);
}

function goToLine(root: HTMLElement, line: number) {
  const box = find<HTMLTextAreaElement>(root, "textarea.code");
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
}
