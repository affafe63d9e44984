import { fetchText, waitForRetry } from "../runtime/network.ts";
import type { LightboxHandle } from "./handle.ts";
import type { Slide } from "./slide.ts";
import { cloneFromTemplate } from "./template.ts";

/** Teaches the stage inline and ajax slides, pictures of unknown size, and the error states. */
export function addContent(lightbox: LightboxHandle): void {
  const { stage, signal } = lightbox;
  const started = new WeakSet<HTMLElement>();

  const failures = new Map<number, number>();
  async function retry(index: number) {
    const count = (failures.get(index) ?? 0) + 1;
    failures.set(index, count);
    // The owner may have deleted it.
    if (count === 1) lightbox.renew();
    await waitForRetry(count);
    if (!signal.aborted) stage.refreshSlideContent(index);
  }
  // Also for a neighbour that is only being fetched ahead.
  stage.on("contentLoadImage", ({ content }) => {
    content.element?.addEventListener("error", () => retry(content.index), { once: true });
  });

  stage.addFilter("contentErrorElement", () => cloneFromTemplate("image-error"));
  stage.addFilter("itemData", (data) => (data.src ? data : { ...data, type: "none" }));

  stage.on("contentLoad", (event) => {
    if (event.content.isImageContent()) return;
    event.preventDefault();
    event.content.element = cloneFromTemplate<HTMLDivElement>("content");
  });

  // Not on load, which also runs for the neighbours: a POST should wait until its slide is shown.
  stage.on("contentActivate", async ({ content }) => {
    const { element } = content;
    const slide = stage.slides[content.index];
    if (content.isImageContent() || !element || !slide) return;
    element.inert = false;
    if (started.has(element)) return;
    started.add(element);
    const shown = await load(slide, lightbox);
    element.replaceChildren(shown);
    // A POST is never repeated unasked.
    if (shown.dataset.lightbox === "page-error" && slide.post === undefined) retry(content.index);
    if (!signal.aborted && !element.inert) stage.opened.then(() => focusIfIdle(shown));
  });
  stage.on("contentDeactivate", ({ content: { element, type } }) => {
    if (element && type !== "image") element.inert = true;
  });

  stage.on("loadComplete", ({ content: { element, data, index, width } }) => {
    if (width || !(element instanceof HTMLImageElement) || !element.naturalWidth) return;
    const { dataSource } = stage.options;
    if (!Array.isArray(dataSource)) return;
    dataSource[index] = { ...data, width: element.naturalWidth, height: element.naturalHeight };
    stage.opened.then(() => signal.aborted || stage.refreshSlideContent(index));
  });
}

async function load(slide: Slide, lightbox: LightboxHandle): Promise<HTMLElement> {
  try {
    if (slide.src && slide.type === "inline") return createSheet(borrowElement(slide, lightbox));
    if (slide.src && slide.type === "ajax") {
      const html = await fetchSlideHtml(slide).catch(() => undefined);
      return html === undefined ? cloneFromTemplate("page-error") : createSheet(extractContent(html, slide.filter));
    }
  } catch (error) {
    console.error("lightbox:", error);
  }
  return cloneFromTemplate("error");
}

/** Moves the element in rather than copying it, which keeps what was typed and every listener. */
function borrowElement(slide: Slide, lightbox: LightboxHandle): Node | null {
  const element = document.querySelector<HTMLElement>(slide.src);
  // One that another slide has borrowed already has its way home.
  if (!element || element.parentElement?.matches(".lightbox__sheet")) return element;
  const { hidden } = element;
  const place = document.createComment("");
  element.replaceWith(place);
  element.hidden = false;
  const putBack = () => {
    element.hidden = hidden;
    place.replaceWith(element);
  };
  lightbox.stage.on("contentDestroy", ({ content }) => content.element?.contains(element) && putBack());
  lightbox.on("destroyed", putBack);
  return element;
}

async function fetchSlideHtml(slide: Slide): Promise<string | undefined> {
  const body = slide.triggerEl.dataset.post;
  const { status, text } = await fetchText(slide.src, {
    method: body === undefined ? "GET" : "POST",
    headers: { "Content-Type": "application/x-www-form-urlencoded", "X-Requested-With": "XMLHttpRequest" },
    body,
  });
  return status === 200 ? text : undefined;
}

function extractContent(html: string, filter: unknown): Node | null {
  // Inside a template nothing runs and nothing is fetched for the parts that are left out.
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  return typeof filter === "string" ? parsed.content.querySelector(filter) : parsed.content;
}

function createSheet(content: Node | null): HTMLElement {
  if (!content) return cloneFromTemplate("element-error");
  const element = cloneFromTemplate("sheet");
  element.append(content);
  // PhotoSwipe would turn scrolling and selecting into zooming and dragging.
  for (const type of ["wheel", "pointerdown"]) {
    element.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  return element;
}

/** Lets the keyboard scroll a sheet at once, unless the visitor has already moved to a control. */
function focusIfIdle(element: HTMLElement): void {
  if (document.activeElement?.contains(element)) element.focus({ preventScroll: true });
}
