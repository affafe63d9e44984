import "@github/markdown-toolbar-element";
import { delegate, findRequired, notifyChanged, type TextField, targetFieldOf } from "./dom.ts";

/** Puts a text in the place of what is selected. A block gets a paragraph of its own. */
export function insertText(field: TextField, text: string, isBlock: boolean): void {
  const start = field.selectionStart ?? field.value.length;
  const end = field.selectionEnd ?? start;
  const gap = (beside: string) => (isBlock && beside.trim() ? "\n\n" : "");
  field.setRangeText(gap(field.value.slice(0, start)) + text + gap(field.value.slice(end)), start, end, "end");
  field.focus();
  notifyChanged(field);
}

export function setUpTexts(root: HTMLElement): void {
  delegate(root, "click", "[data-insert]", (button) =>
    insertText(targetFieldOf(button), button.dataset.insert ?? "", true),
  );
  delegate(root, "click", "[data-start]", (button) => {
    targetFieldOf(button).select();
    insertText(targetFieldOf(button), button.dataset.start ?? "", false);
  });
  delegate(root, "click", "[data-line]", (button) => goToLine(root, Number(button.dataset.line)));
  delegate<HTMLTextAreaElement>(root, "input", "textarea[data-markdown]", continueList);
  const line = new URLSearchParams(location.search).get("line");
  if (line) goToLine(root, Number(line));
}

const listItem = /^( *)(?:([-*+])|(\d+)([.)])) +(.*)$/;

/**
 * After Enter in a list, begins the next item. Enter in an empty item ends the list.
 * It listens for the new line and not for the key, which many phones' keyboards do not report.
 */
function continueList(field: HTMLTextAreaElement, event: Event) {
  const { inputType, data } = event as InputEvent;
  const isEnter = inputType === "insertLineBreak" || (inputType === "insertText" && (data ?? "\n") === "\n");
  const caret = field.selectionStart;
  if (!isEnter || field.value[caret - 1] !== "\n") return;
  const lineStart = field.value.slice(0, caret - 1).lastIndexOf("\n") + 1;
  const item = listItem.exec(field.value.slice(lineStart, caret - 1));
  if (!item) return;
  const [, indent, bullet, number, dot, text] = item;
  const restOfLine = field.value.slice(caret).split("\n", 1)[0];
  if (text || restOfLine) {
    field.setRangeText(`${indent}${bullet ?? `${Number(number) + 1}${dot}`} `, caret, caret, "end");
  } else {
    field.setRangeText("\n", lineStart, caret, "end");
  }
  notifyChanged(field);
}

function goToLine(root: HTMLElement, line: number) {
  const field = findRequired<HTMLTextAreaElement>(root, "textarea.code");
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = (field.scrollHeight * (line - 4)) / lines.length;
}
