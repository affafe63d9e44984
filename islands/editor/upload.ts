import { fetchText } from "../runtime/network.ts";
import { delegate, findRequired, parseHtml } from "./dom.ts";

const selector = "form[data-upload]";

/** The file of each row that has yet to arrive. */
const pendingFiles = new WeakMap<Element, File>();

/** Sends files one by one, so that a weak signal costs only the one on its way. */
export function setUpUploads(root: HTMLElement): void {
  delegate<HTMLFormElement>(root, "change", selector, (form, { target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    findRequired(form, "[data-queue]").append(...[...target.files].map((file) => createRow(form, file)));
    target.value = "";
    if (form.hasAttribute("data-at-once")) sendAll(form);
  });
  delegate<HTMLFormElement>(root, "submit", selector, (form, event) => {
    event.preventDefault();
    sendAll(form);
  });
  addEventListener("beforeunload", (event) => {
    if ([...root.querySelectorAll("[data-queue] > *")].some((row) => pendingFiles.has(row))) event.preventDefault();
  });
}

function createRow(form: HTMLFormElement, file: File): Element {
  const row = document.importNode(
    findRequired(findRequired<HTMLTemplateElement>(form, "template").content, "li"),
    true,
  );
  findRequired(row, "[data-name]").textContent = file.name;
  if (file.type === "application/pdf") findRequired(row, "label").hidden = true;
  const limit = [...row.querySelectorAll("data")].find(({ dataset }) => file.type.startsWith(dataset.type ?? ""));
  if (limit && file.size > Number(limit.value)) showStatus(row, limit.textContent ?? "", true);
  else pendingFiles.set(row, file);
  return row;
}

function showStatus(row: Element, text: string, failed: boolean) {
  const status = findRequired(row, "[data-status]");
  status.textContent = text;
  status.classList.toggle("status--failed", failed);
}

async function sendAll(form: HTMLFormElement) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // The list is live, so it takes in files that are chosen meanwhile.
  for (const row of findRequired(form, "[data-queue]").children) {
    const file = pendingFiles.get(row);
    if (file) await send(form, row, file);
  }
  form.removeAttribute("aria-busy");
  const library = document.getElementById("library");
  const page = library && (await fetchText(location.pathname, {}).catch(() => undefined));
  library?.replaceWith(parseHtml(page?.text ?? "").querySelector("#library") ?? library);
}

async function send(form: HTMLFormElement, row: Element, file: File) {
  const words = findRequired(row, "[data-status]").dataset;
  const progress = findRequired<HTMLProgressElement>(row, "progress");
  const caption = findRequired<HTMLInputElement>(row, "[data-caption]");
  const body = new FormData(form);
  body.delete("file");
  body.append("caption", caption.value);
  body.append("file", file);
  showStatus(row, "", false);
  progress.hidden = false;
  caption.disabled = true;

  // Unlike fetch, this tells how far an upload has come.
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => {
    progress.value = loaded / total;
  };
  request.upload.onload = () => showStatus(row, words.working ?? "", false);
  request.open("POST", form.action);
  request.setRequestHeader("HX-Request", "true");
  request.send(body);
  await new Promise((resolve) => request.addEventListener("loadend", resolve));

  progress.hidden = true;
  const answer = parseHtml(request.responseText).querySelector<HTMLElement>("[data-uploaded]");
  if (request.status === 401) location.reload();
  if (!answer?.dataset.uploaded) {
    caption.disabled = false;
    showStatus(row, answer?.textContent ?? words.unreachable ?? "", true);
    return;
  }
  pendingFiles.delete(row);
  showStatus(row, words.done ?? "", false);
  row.prepend(answer);
  row.dispatchEvent(new CustomEvent("uploaded", { detail: answer, bubbles: true }));
}
