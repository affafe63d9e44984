// This file sends the editor's forms and keeps their drafts. What the owner types stays on the device until it is
// saved. A draft is the body that the form would post. To restore a draft, this file posts it and the server renders
// the form again, so no code here needs to know a form's fields.
import { fetchText } from "../runtime/network.ts";
import { storageItem } from "../runtime/storage.ts";
import { delegate, findRequired, parseHtml } from "./dom.ts";
import { focusMarkedPlace } from "./focus.ts";

const selector = "form[data-draft]";

/** The screens of one enquiry that have a draft, by the rest of their address. */
const enquiryScreens = ["", "/contact", "/stay", "/advance", "/payments"];

const draftAt = (address: string | null) => storageItem("localStorage", `draft ${address}`);
const draftOf = (form: HTMLFormElement) => draftAt(form.getAttribute("action"));

function formBody(form: HTMLFormElement): URLSearchParams {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (name !== "csrf") body.append(name, String(value));
  }
  return body;
}

/** Saves a draft on every input, sends forms without leaving the page, and restores this page's draft. */
export function keepDrafts(root: HTMLElement): void {
  delegate<HTMLFormElement>(root, "input", selector, (form, { target }) => {
    if (!(target as Element).closest(".trial")) draftOf(form).set(String(formBody(form)));
  });
  delegate<HTMLFormElement>(root, "submit", selector, (form, event) => {
    event.preventDefault();
    const button = (event as SubmitEvent).submitter as HTMLButtonElement | null;
    submitAction(form, button?.value ?? "save");
  });
  delegate(root, "click", "[data-discard]", () => draftOf(findRequired(root, selector)).set());
  // Deleting enquiries also deletes their drafts from this device.
  delegate<HTMLFormElement>(root, "submit", "[data-forgets]", (form) => {
    const references = [...(form.dataset.forgets?.split(" ") ?? []), ...new FormData(form).getAll("also")];
    for (const reference of references) {
      for (const screen of enquiryScreens) draftAt(`/edit/enquiries/${reference}${screen}`).set();
    }
  });

  const form = root.querySelector<HTMLFormElement>(selector);
  const draft = form && draftOf(form).get();
  if (form && draft) send(form, "restore", new URLSearchParams(draft));
}

const isSave = (action: string) => action === "save" || action === "keep-both";

/**
 * Returns a copy of the body with the next attempt number. That number tells the server that an earlier save got no
 * answer, so that this save replaces the earlier one if it did arrive.
 */
function asRetry(body: URLSearchParams): URLSearchParams {
  const retry = new URLSearchParams(body);
  retry.set("attempt", String(Number(body.get("attempt")) + 1));
  return retry;
}

/** Posts the form with a button's action, such as "save". `chosen` lists the pictures to add to a list. */
export function submitAction(form: HTMLFormElement, action: string, chosen: string[] = []): void {
  const body = formBody(form);
  // The owner may close the page before the answer arrives, so the draft is already marked as a retry.
  if (isSave(action)) draftOf(form).set(String(asRetry(body)));
  for (const picture of chosen) body.append("chosen", picture);
  send(form, action, body);
}

/** Posts a body to the form's address. The fields stay disabled until the answer arrives. */
async function send(form: HTMLFormElement, action: string, body: URLSearchParams) {
  const address = form.getAttribute("action") ?? "";
  const fields = findRequired<HTMLFieldSetElement>(form, "fieldset");
  const unreachable = findRequired(form, "[data-unreachable]");
  if (fields.disabled) return;
  body.set("do", action);
  body.set("csrf", findRequired<HTMLInputElement>(form, "[name=csrf]").value);
  // The answer replaces the form, so anything that was typed during the request would be lost.
  fields.disabled = true;
  unreachable.hidden = true;
  // The message about an earlier save would seem to be about this request.
  if (action !== "restore") removeSavedMessage();
  const answer = await fetchText(address, { method: "POST", body }).catch(() => undefined);
  fields.disabled = false;

  const redirect = answer?.redirectedTo?.startsWith(`${location.origin}/edit`) ? answer.redirectedTo : undefined;
  const nextForm = parseHtml(answer?.text ?? "").querySelector<HTMLFormElement>(selector);
  const isSignedOut = answer?.status === 401 || answer?.status === 403;
  if (redirect?.includes("/edit/preview")) {
    location.assign(redirect);
  } else if (redirect) {
    draftOf(form).set();
    // A script cannot read the fragment of a redirect, so a form that leads to a place on a screen names that place.
    const anchor = form.querySelector<HTMLElement>("[data-anchor]")?.dataset.anchor ?? "";
    location.replace(isSave(action) ? redirect + anchor : redirect);
  } else if (nextForm) {
    replaceForm(form, nextForm, action);
  } else if (isSignedOut && action !== "restore") {
    // The session has ended, or a new one has replaced it. The draft is restored when the page loads again.
    location.reload();
  } else {
    if (isSave(action)) {
      const attempt = findRequired<HTMLInputElement>(form, "[name=attempt]");
      attempt.value = asRetry(body).get("attempt") ?? "";
    }
    unreachable.hidden = false;
  }
}

function replaceForm(form: HTMLFormElement, nextForm: HTMLFormElement, action: string) {
  form.replaceWith(nextForm);
  removeSavedMessage();
  // An action with an argument, such as "remove tents.1", has changed the form without any typing.
  const hasArgument = action.includes(" ");
  const draft = draftOf(nextForm);
  if (draft.get() || hasArgument) draft.set(String(formBody(nextForm)));
  focusMarkedPlace(nextForm, action);
}

function removeSavedMessage() {
  document.querySelector("[data-saved]")?.remove();
}
