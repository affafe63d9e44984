// A form's typed work stays on the device until it is saved. It is kept as it would be posted, and the server
// shows it again, so nothing here knows what is in a form.
import { fetchText } from "../runtime/network.ts";
import { storageItem } from "../runtime/storage.ts";
import { delegate, findRequired, parseHtml } from "./dom.ts";
import { focusMarkedPlace } from "./focus.ts";

const selector = "form[data-draft]";

const draftAt = (address: string | null) => storageItem("localStorage", `draft ${address}`);
const draftOf = (form: HTMLFormElement) => draftAt(form.getAttribute("action"));

function formBody(form: HTMLFormElement): URLSearchParams {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (name !== "csrf") body.append(name, String(value));
  return body;
}

export function keepDrafts(root: HTMLElement): void {
  delegate<HTMLFormElement>(root, "input", selector, (form, { target }) => {
    if (!(target as Element).closest(".trial")) draftOf(form).set(String(formBody(form)));
  });
  delegate<HTMLFormElement>(root, "submit", selector, (form, event) => {
    event.preventDefault();
    submitAction(form, ((event as SubmitEvent).submitter as HTMLButtonElement | null)?.value ?? "save");
  });
  delegate(root, "click", "[data-discard]", () => draftOf(findRequired(root, selector)).set());
  delegate<HTMLFormElement>(root, "submit", "[data-forgets]", (form) => {
    const references = [...(form.dataset.forgets?.split(" ") ?? []), ...new FormData(form).getAll("also")];
    for (const reference of references) draftAt(`/edit/enquiries/${reference}`).set();
  });

  const form = root.querySelector<HTMLFormElement>(selector);
  const draft = form && draftOf(form).get();
  if (form && draft) send(form, "restore", new URLSearchParams(draft));
}

const isSave = (action: string) => action === "save" || action === "keep-both";

/** Tells the server that a save got no answer, so that the next one replaces it if it did arrive. */
function asRetry(body: URLSearchParams): URLSearchParams {
  const retry = new URLSearchParams(body);
  retry.set("attempt", String(Number(body.get("attempt")) + 1));
  return retry;
}

/** Does what one of the form's buttons asks for. */
export function submitAction(form: HTMLFormElement, action: string, chosen: string[] = []): void {
  const body = formBody(form);
  // The page may be closed before the answer comes. The draft that it leaves is then a retry.
  if (isSave(action)) draftOf(form).set(String(asRetry(body)));
  for (const picture of chosen) body.append("chosen", picture);
  send(form, action, body);
}

async function send(form: HTMLFormElement, action: string, body: URLSearchParams) {
  const address = form.getAttribute("action") ?? "";
  const fields = findRequired<HTMLFieldSetElement>(form, "fieldset");
  const unreachable = findRequired(form, "[data-unreachable]");
  if (fields.disabled) return;
  body.set("do", action);
  body.set("csrf", findRequired<HTMLInputElement>(form, "[name=csrf]").value);
  // What was typed meanwhile would be lost with the form that the answer replaces.
  fields.disabled = true;
  unreachable.hidden = true;
  // It is about an earlier save, and would seem to be about this one.
  if (action !== "restore") document.querySelector("[data-saved]")?.remove();
  const answer = await fetchText(address, { method: "POST", body }).catch(() => undefined);
  fields.disabled = false;

  const redirect = answer?.redirectedTo?.startsWith(`${location.origin}/edit`) ? answer.redirectedTo : undefined;
  const next = parseHtml(answer?.text ?? "").querySelector<HTMLFormElement>(selector);
  if (redirect?.includes("/edit/preview")) {
    location.assign(redirect);
  } else if (redirect) {
    draftOf(form).set();
    location.replace(redirect);
  } else if (next) {
    form.replaceWith(next);
    document.querySelector("[data-saved]")?.remove();
    if (draftOf(next).get() || action.includes(" ")) draftOf(next).set(String(formBody(next)));
    focusMarkedPlace(next, action);
  } else if ((answer?.status === 401 || answer?.status === 403) && action !== "restore") {
    // The sign-in has ended, or is a new one. The draft comes back with the page.
    location.reload();
  } else {
    if (isSave(action))
      findRequired<HTMLInputElement>(form, "[name=attempt]").value = asRetry(body).get("attempt") ?? "";
    unreachable.hidden = false;
  }
}
