import { fetchText } from "../runtime/network.ts";
import { delegate, findRequired, notifyChanged, parseHtml, targetFieldOf } from "./dom.ts";
import { submitAction } from "./draft.ts";
import { insertText } from "./texts.ts";

/** Lets pictures, pages and icons be chosen: for a box, for a list, or into a text. */
export function setUpChooser(root: HTMLElement): void {
  const dialog = root.querySelector<HTMLDialogElement>(".chooser");
  if (!dialog) return;
  const choices = findRequired(dialog, "[data-choices]");
  let opener: HTMLButtonElement;
  let chosen: HTMLButtonElement[] = [];

  delegate<HTMLButtonElement>(root, "click", "[data-choose]", async (button, event) => {
    event.preventDefault();
    [opener, chosen, dialog.returnValue] = [button, [], ""];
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
    if (opener.dataset.choose !== "pictures") dialog?.close("done");
  }
  const createChoice = (value: string) => Object.assign(document.createElement("button"), { type: "button", value });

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
      submitAction(
        opener.form,
        opener.value,
        chosen.map(({ value }) => value),
      );
    } else if (opener.closest(".toolbar")) {
      insertMarkdownLink(opener, first);
    } else {
      targetFieldOf(opener).value = first.value;
      notifyChanged(targetFieldOf(opener));
      opener.parentElement?.querySelector(".chosen__look")?.replaceChildren(...first.querySelectorAll("img, svg"));
    }
  });
}

function insertMarkdownLink(button: HTMLElement, choice: HTMLButtonElement) {
  const field = targetFieldOf(button);
  const target = choice.value.replaceAll(" ", "%20").replaceAll("(", "%28").replaceAll(")", "%29");
  const selected = field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0);
  if (button.dataset.choose === "picture") insertText(field, `![${selected}](${target})`, true);
  else insertText(field, `[${selected || choice.dataset.title || choice.value}](${target})`, false);
}
