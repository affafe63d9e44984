import { fetchText } from "../runtime/network.ts";
import { delegate, findRequired, parseHtml } from "./dom.ts";

const selector = "form[data-upload]";

/** The file of each row in the queue, until the server has accepted that file. */
const pendingFiles = new WeakMap<Element, File>();

/** Previews are drawn one after another, because a phone has no memory for a dozen decoded photos. */
let lastPreview = Promise.resolve();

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
  delegate(root, "click", "[data-unqueue]", (button) => {
    const form = button.closest(selector);
    button.closest("li")?.remove();
    form?.querySelector<HTMLElement>("[type=file]")?.focus({ preventScroll: true });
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
  lastPreview = lastPreview.then(() => drawPreview(row, file));
  if (file.type === "application/pdf") findRequired(row, "label").hidden = true;
  const limit = [...row.querySelectorAll("data")].find(({ dataset }) => file.type.startsWith(dataset.type ?? ""));
  if (limit && file.size > Number(limit.value)) showStatus(row, limit.textContent ?? "", { failed: true });
  else pendingFiles.set(row, file);
  return row;
}

/**
 * Shows a chosen photo before it is sent, if the browser can read its format. It uses a canvas because the
 * Content-Security-Policy allows no blob: address.
 */
async function drawPreview(row: Element, file: File) {
  const canvas = row.querySelector("canvas");
  if (!canvas || !file.type.startsWith("image/")) return;
  try {
    const photo = await createImageBitmap(file);
    const scale = canvas.width / Math.min(photo.width, photo.height);
    const width = photo.width * scale;
    const height = photo.height * scale;
    canvas.getContext("2d")?.drawImage(photo, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
    photo.close();
    canvas.hidden = false;
  } catch {
    // The row still has the file's name.
  }
}

function showStatus(row: Element, text: string, { failed } = { failed: false }) {
  const status = findRequired(row, "[data-status]");
  status.textContent = text;
  status.classList.toggle("status--failed", failed);
}

async function sendAll(form: HTMLFormElement) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // The owner may add and remove files during the upload, so the next row is looked up each time.
  const tried = new Set<Element>();
  const nextRow = () => [...findRequired(form, "[data-queue]").children].find((row) => !tried.has(row));
  for (let row = nextRow(); row; row = nextRow()) {
    tried.add(row);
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
  const unqueue = findRequired(row, "[data-unqueue]");
  const body = new FormData(form);
  body.delete("file");
  body.append("caption", caption.value);
  body.append("file", file);
  showStatus(row, "");
  progress.hidden = false;
  caption.disabled = true;
  unqueue.hidden = true;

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
    unqueue.hidden = false;
    showStatus(row, answer?.textContent ?? words.unreachable ?? "", { failed: true });
    return;
  }
  pendingFiles.delete(row);
  showStatus(row, words.done ?? "");
  findRequired(row, "[data-preview]").replaceWith(answer);
  if (!caption.value) findRequired(row, "label").hidden = true;
  row.dispatchEvent(new CustomEvent("uploaded", { detail: answer, bubbles: true }));
}
