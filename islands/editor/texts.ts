import "@github/markdown-toolbar-element";
import { delegate, findRequired, notifyChanged, type TextField, targetFieldOf } from "./dom.ts";

/** Replaces the selection with a text. A "block" text gets a paragraph of its own. */
export function insertText(field: TextField, text: string, placement: "block" | "inline"): void {
  const start = field.selectionStart ?? field.value.length;
  const end = field.selectionEnd ?? start;
  const gapTo = (neighbour: string) => (placement === "block" && neighbour.trim() ? "\n\n" : "");
  const gapBefore = gapTo(field.value.slice(0, start));
  const gapAfter = gapTo(field.value.slice(end));
  field.setRangeText(gapBefore + text + gapAfter, start, end, "end");
  field.focus();
  notifyChanged(field);
}

/** Sets up the buttons that insert text or go to a line, and the continuation of Markdown lists. */
export function setUpTexts(root: HTMLElement): void {
  delegate(root, "click", "[data-insert]", (button) => {
    insertText(targetFieldOf(button), button.dataset.insert ?? "", "block");
  });
  delegate(root, "click", "[data-start]", (button) => {
    const field = targetFieldOf(button);
    field.select();
    insertText(field, button.dataset.start ?? "", "inline");
  });
  delegate(root, "click", "[data-line]", (button) => goToLine(root, Number(button.dataset.line)));
  delegate<HTMLTextAreaElement>(root, "input", "textarea[data-markdown]", continueList);
  const line = new URLSearchParams(location.search).get("line");
  if (line) goToLine(root, Number(line));
}

const listItem = /^( *)(?:([-*+])|(\d+)([.)])) +(.*)$/;

/**
 * Starts the next item when the owner presses Enter in a list. Enter in an empty item ends the list. The function
 * reacts to the new line and not to the key, because many phone keyboards do not report keys.
 */
function continueList(field: HTMLTextAreaElement, event: Event) {
  const { inputType, data } = event as InputEvent;
  const isNewlineText = inputType === "insertText" && (data ?? "\n") === "\n";
  const isEnter = inputType === "insertLineBreak" || isNewlineText;
  const caret = field.selectionStart;
  if (!isEnter || field.value[caret - 1] !== "\n") return;
  const lineStart = field.value.slice(0, caret - 1).lastIndexOf("\n") + 1;
  const item = listItem.exec(field.value.slice(lineStart, caret - 1));
  if (!item) return;
  const [, indent, bullet, number, dot, text] = item;
  const restOfLine = field.value.slice(caret).split("\n", 1)[0];
  if (text || restOfLine) {
    const marker = bullet ?? `${Number(number) + 1}${dot}`;
    field.setRangeText(`${indent}${marker} `, caret, caret, "end");
  } else {
    field.setRangeText("\n", lineStart, caret, "end");
  }
  notifyChanged(field);
}

/** Selects a line of the file that is being edited, and scrolls so that a few lines above it are visible. */
function goToLine(root: HTMLElement, line: number) {
  const field = findRequired<HTMLTextAreaElement>(root, "textarea.code");
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = (field.scrollHeight * (line - 4)) / lines.length;
}
