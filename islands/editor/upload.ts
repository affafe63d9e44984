import { fetchText } from "../runtime/network.ts";
import { find, on, parse } from "./dom.ts";

const selector = "form[data-upload]";

/** The file of each row that has yet to arrive. */
const waiting = new WeakMap<Element, File>();

/** Sends files one by one, so that a weak signal costs only the one on its way. */
export function setUpUploads(root: HTMLElement): void {
  on<HTMLFormElement>(root, "change", selector, (form, { target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    find(form, "[data-queue]").append(...[...target.files].map((file) => rowOf(form, file)));
    target.value = "";
    if (form.hasAttribute("data-at-once")) sendAll(form);
  });
  on<HTMLFormElement>(root, "submit", selector, (form, event) => {
    event.preventDefault();
    sendAll(form);
  });
  addEventListener("beforeunload", (event) => {
    if ([...root.querySelectorAll("[data-queue] > *")].some((row) => waiting.has(row))) event.preventDefault();
  });
}

function rowOf(form: HTMLFormElement, file: File): Element {
  const row = document.importNode(find(find<HTMLTemplateElement>(form, "template").content, "li"), true);
  find(row, "[data-name]").textContent = file.name;
  if (file.type === "application/pdf") find(row, "label").hidden = true;
  const limit = [...row.querySelectorAll("data")].find(({ dataset }) => file.type.startsWith(dataset.type ?? ""));
  if (limit && file.size > Number(limit.value)) say(row, limit.textContent ?? "", true);
  else waiting.set(row, file);
  return row;
}

function say(row: Element, text: string, failed: boolean) {
  const status = find(row, "[data-status]");
  status.textContent = text;
  status.classList.toggle("status--failed", failed);
}

async function sendAll(form: HTMLFormElement) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // The list is live, so it takes in files that are chosen meanwhile.
  for (const row of find(form, "[data-queue]").children) {
    const file = waiting.get(row);
    if (file) await send(form, row, file);
  }
  form.removeAttribute("aria-busy");
  const library = document.getElementById("library");
  const page = library && (await fetchText(location.pathname, {}).catch(() => undefined));
  library?.replaceWith(parse(page?.text ?? "").querySelector("#library") ?? library);
}

async function send(form: HTMLFormElement, row: Element, file: File) {
  const words = find(row, "[data-status]").dataset;
  const progress = find<HTMLProgressElement>(row, "progress");
  const caption = find<HTMLInputElement>(row, "[data-caption]");
  const body = new FormData(form);
  body.delete("file");
  body.append("caption", caption.value);
  body.append("file", file);
  say(row, "", false);
  progress.hidden = false;
  caption.disabled = true;

  // Unlike fetch, this tells how far an upload has come.
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => {
    progress.value = loaded / total;
  };
  request.upload.onload = () => say(row, words.working ?? "", false);
  request.open("POST", form.action);
  request.setRequestHeader("HX-Request", "true");
  request.send(body);
  await new Promise((resolve) => request.addEventListener("loadend", resolve));

  progress.hidden = true;
  const answer = parse(request.responseText).querySelector<HTMLElement>("[data-uploaded]");
  if (request.status === 401) location.reload();
  if (!answer?.dataset.uploaded) {
    caption.disabled = false;
    say(row, answer?.textContent ?? words.unreachable ?? "", true);
    return;
  }
  waiting.delete(row);
  say(row, words.done ?? "", false);
  row.prepend(answer);
  row.dispatchEvent(new CustomEvent("uploaded", { detail: answer, bubbles: true }));
}
