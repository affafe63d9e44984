import { fetchText } from "../runtime/network.ts";
import { delegate, findRequired, notifyChanged, parseHtml, targetFieldOf } from "./dom.ts";
import { submitAction } from "./draft.ts";
import { insertText } from "./texts.ts";

/**
 * Sets up the dialog in which the owner chooses a picture, a page or an icon. The choice becomes the value of a field,
 * a new item of a list, or a link in a Markdown text, depending on the button that opened the dialog.
 */
export function setUpChooser(root: HTMLElement): void {
  const dialog = root.querySelector<HTMLDialogElement>(".chooser");
  if (!dialog) return;
  const choices = findRequired(dialog, "[data-choices]");
  let opener: HTMLButtonElement;
  let chosen: HTMLButtonElement[] = [];

  delegate<HTMLButtonElement>(root, "click", "[data-choose]", async (button, event) => {
    event.preventDefault();
    opener = button;
    chosen = [];
    dialog.returnValue = "";
    findRequired(dialog, "[data-done]").hidden = button.dataset.choose !== "pictures";
    choices.replaceChildren();
    dialog.showModal();
    const answer = await fetchText(`/edit/choices?kind=${button.dataset.choose}`, {}).catch(() => undefined);
    const arrived = answer?.status === 200 && !answer.redirectedTo;
    findRequired(dialog, "[data-unreachable]").hidden = arrived;
    if (arrived && opener === button) choices.replaceChildren(parseHtml(answer.text));
  });

  function choose(choice: HTMLButtonElement) {
    chosen = chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
    choice.setAttribute("aria-pressed", String(chosen.includes(choice)));
    // Only the kind "pictures" allows several choices. For every other kind, the first choice closes the dialog.
    if (opener.dataset.choose !== "pictures") dialog?.close("done");
  }
  const createChoice = (value: string) => Object.assign(document.createElement("button"), { type: "button", value });

  delegate(root, "click", "[data-clear]", (button) => fillField(button, createChoice("")));
  delegate(choices, "click", "button[type=button]", choose);
  delegate(choices, "submit", "[data-address]", (form, event) => {
    event.preventDefault();
    choose(createChoice(findRequired<HTMLInputElement>(form, "input").value.trim()));
  });
  choices.addEventListener("uploaded", (event) => {
    const uploaded = (event as CustomEvent<HTMLElement>).detail;
    const choice = createChoice(uploaded.dataset.uploaded ?? "");
    choice.append(...uploaded.cloneNode(true).childNodes);
    findRequired(choices, "[data-pictures]").prepend(choice);
    choose(choice);
  });

  dialog.addEventListener("close", () => {
    const [first] = chosen;
    if (dialog.returnValue !== "done" || !first?.value) return;
    if (opener.dataset.choose === "pictures" && opener.form) {
      const pictures = chosen.map(({ value }) => value);
      submitAction(opener.form, opener.value, pictures);
    } else if (opener.closest(".toolbar")) {
      insertMarkdownLink(opener, first);
    } else {
      fillField(opener, first);
    }
  });
}

/** Puts the choice into the button's field, and shows its picture or icon beside the field. */
function fillField(button: HTMLElement, choice: HTMLButtonElement) {
  const field = targetFieldOf(button);
  field.value = choice.value;
  notifyChanged(field);
  choice.querySelector("img")?.setAttribute("alt", choice.getAttribute("aria-label") ?? choice.value);
  button.parentElement?.querySelector(".chosen__look")?.replaceChildren(...choice.querySelectorAll("img, svg"));
}

/** Replaces the selected text with a Markdown picture or link. */
function insertMarkdownLink(button: HTMLElement, choice: HTMLButtonElement) {
  const field = targetFieldOf(button);
  const target = choice.value.replaceAll(" ", "%20").replaceAll("(", "%28").replaceAll(")", "%29");
  const selected = field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0);
  if (button.dataset.choose === "picture") {
    insertText(field, `![${selected}](${target})`, "block");
  } else {
    const label = selected || choice.dataset.title || choice.value;
    insertText(field, `[${label}](${target})`, "inline");
  }
}
