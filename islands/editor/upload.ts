import { fetchText } from "../runtime/network.ts";
import { delegate, findRequired, parseHtml } from "./dom.ts";

const selector = "form[data-upload]";

/** The file of each row in the queue, until the server has accepted that file. */
const pendingFiles = new WeakMap<Element, File>();

/** Sets up uploads. Files are sent one at a time, so that a lost connection affects only the current file. */
export function setUpUploads(root: HTMLElement): void {
  delegate<HTMLFormElement>(root, "change", selector, (form, { target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    const rows = [...target.files].map((file) => createRow(form, file));
    findRequired(form, "[data-queue]").append(...rows);
    target.value = "";
    if (form.hasAttribute("data-at-once")) sendAll(form);
  });
  delegate<HTMLFormElement>(root, "submit", selector, (form, event) => {
    event.preventDefault();
    sendAll(form);
  });
  addEventListener("beforeunload", (event) => {
    const rows = [...root.querySelectorAll("[data-queue] > *")];
    if (rows.some((row) => pendingFiles.has(row))) event.preventDefault();
  });
}

/** Creates a file's row for the queue. A file that is too large gets an error and is never sent. */
function createRow(form: HTMLFormElement, file: File): Element {
  const template = findRequired<HTMLTemplateElement>(form, "template");
  const row = document.importNode(findRequired(template.content, "li"), true);
  findRequired(row, "[data-name]").textContent = file.name;
  if (file.type === "application/pdf") findRequired(row, "label").hidden = true;
  const limit = [...row.querySelectorAll("data")].find(({ dataset }) => file.type.startsWith(dataset.type ?? ""));
  if (limit && file.size > Number(limit.value)) showStatus(row, limit.textContent ?? "", { failed: true });
  else pendingFiles.set(row, file);
  return row;
}

function showStatus(row: Element, text: string, { failed } = { failed: false }) {
  const status = findRequired(row, "[data-status]");
  status.textContent = text;
  status.classList.toggle("status--failed", failed);
}

async function sendAll(form: HTMLFormElement) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // `children` is a live list, so the loop also sends files that the owner adds during the upload.
  for (const row of findRequired(form, "[data-queue]").children) {
    const file = pendingFiles.get(row);
    if (file) await send(form, row, file);
  }
  form.removeAttribute("aria-busy");
  await refreshLibrary();
}

/** Fetches the list of uploaded files again, if this screen shows one. */
async function refreshLibrary() {
  const library = document.getElementById("library");
  if (!library) return;
  const page = await fetchText(location.pathname, {}).catch(() => undefined);
  const newLibrary = parseHtml(page?.text ?? "").querySelector("#library");
  library.replaceWith(newLibrary ?? library);
}

async function send(form: HTMLFormElement, row: Element, file: File) {
  const words = findRequired(row, "[data-status]").dataset;
  const progress = findRequired<HTMLProgressElement>(row, "progress");
  const caption = findRequired<HTMLInputElement>(row, "[data-caption]");
  const body = new FormData(form);
  body.delete("file");
  body.append("caption", caption.value);
  body.append("file", file);
  showStatus(row, "");
  progress.hidden = false;
  caption.disabled = true;

  // XMLHttpRequest reports the progress of an upload, which fetch does not.
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => {
    progress.value = loaded / total;
  };
  request.upload.onload = () => showStatus(row, words.working ?? "");
  request.open("POST", form.action);
  request.setRequestHeader("HX-Request", "true");
  request.send(body);
  await new Promise((resolve) => request.addEventListener("loadend", resolve));

  progress.hidden = true;
  const answer = parseHtml(request.responseText).querySelector<HTMLElement>("[data-uploaded]");
  if (request.status === 401) location.reload();
  if (!answer?.dataset.uploaded) {
    caption.disabled = false;
    showStatus(row, answer?.textContent ?? words.unreachable ?? "", { failed: true });
    return;
  }
  pendingFiles.delete(row);
  showStatus(row, words.done ?? "");
  row.prepend(answer);
  row.dispatchEvent(new CustomEvent("uploaded", { detail: answer, bubbles: true }));
}
