import { fetchText } from "../runtime/network.ts";
import { boxOf, changed, find, on, parse } from "./dom.ts";
import { press } from "./draft.ts";
import { insert } from "./texts.ts";

/** Lets pictures, pages and icons be chosen: for a box, for a list, or into a text. */
export function setUpChooser(root: HTMLElement): void {
  const dialog = root.querySelector<HTMLDialogElement>(".chooser");
  if (!dialog) return;
  const choices = find(dialog, "[data-choices]");
  let opener: HTMLButtonElement;
  let chosen: HTMLButtonElement[] = [];

  on<HTMLButtonElement>(root, "click", "[data-choose]", async (button, event) => {
    event.preventDefault();
    [opener, chosen, dialog.returnValue] = [button, [], ""];
    find(dialog, "[data-done]").hidden = button.dataset.choose !== "pictures";
    choices.replaceChildren();
    dialog.showModal();
    const answer = await fetchText(`/edit/choices?kind=${button.dataset.choose}`, {}).catch(() => undefined);
    const arrived = answer?.status === 200 && !answer.redirectedTo;
    find(dialog, "[data-unreachable]").hidden = arrived;
    if (arrived && opener === button) choices.replaceChildren(parse(answer.text));
  });

  function choose(choice: HTMLButtonElement) {
    chosen = chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
    choice.setAttribute("aria-pressed", String(chosen.includes(choice)));
    if (opener.dataset.choose !== "pictures") dialog?.close("done");
  }
  const choiceOf = (value: string) => Object.assign(document.createElement("button"), { type: "button", value });

  on(choices, "click", "button[type=button]", choose);
  on(choices, "submit", "[data-address]", (form, event) => {
    event.preventDefault();
    choose(choiceOf(find<HTMLInputElement>(form, "input").value.trim()));
  });
  choices.addEventListener("uploaded", (event) => {
    const uploaded = (event as CustomEvent<HTMLElement>).detail;
    const choice = choiceOf(uploaded.dataset.uploaded ?? "");
    choice.append(...uploaded.cloneNode(true).childNodes);
    find(choices, "[data-pictures]").prepend(choice);
    choose(choice);
  });

  dialog.addEventListener("close", () => {
    const [first] = chosen;
    if (dialog.returnValue !== "done" || !first?.value) return;
    if (opener.dataset.choose === "pictures" && opener.form) {
      press(
        opener.form,
        opener.value,
        chosen.map(({ value }) => value),
      );
    } else if (opener.closest(".toolbar")) {
      write(opener, first);
    } else {
      boxOf(opener).value = first.value;
      changed(boxOf(opener));
      opener.parentElement?.querySelector(".chosen__look")?.replaceChildren(...first.querySelectorAll("img, svg"));
    }
  });
}

function write(button: HTMLElement, choice: HTMLButtonElement) {
  const box = boxOf(button);
  const target = choice.value.replaceAll(" ", "%20").replaceAll("(", "%28").replaceAll(")", "%29");
  const selected = box.value.slice(box.selectionStart ?? 0, box.selectionEnd ?? 0);
  if (button.dataset.choose === "picture") insert(box, `![${selected}](${target})`, true);
  else insert(box, `[${selected || choice.dataset.title || choice.value}](${target})`, false);
}
