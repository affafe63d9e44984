import { fetchText, waitForRetry } from "../runtime/network.ts";
import type { LightboxHandle } from "./handle.ts";
import type { Slide } from "./slide.ts";
import { cloneFromTemplate } from "./template.ts";

/** Adds what PhotoSwipe lacks: inline and ajax slides, pictures of unknown size, error messages and retries. */
export function addContent(lightbox: LightboxHandle): void {
  const { stage, signal } = lightbox;
  const started = new WeakSet<HTMLElement>();

  const failures = new Map<number, number>();
  async function retry(index: number) {
    const count = (failures.get(index) ?? 0) + 1;
    failures.set(index, count);
    // The first failure may mean that the owner has deleted the picture.
    if (count === 1) lightbox.renew();
    await waitForRetry(count);
    if (!signal.aborted) stage.refreshSlideContent(index);
  }
  // This event also fires for a neighbouring slide that is only being preloaded.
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

  // Content is loaded when its slide is shown. `contentLoad` would be too early, because it also fires for the
  // neighbouring slides, and a POST must not be sent for those.
  stage.on("contentActivate", async ({ content }) => {
    const { element } = content;
    const slide = stage.slides[content.index];
    if (content.isImageContent() || !element || !slide) return;
    element.inert = false;
    if (started.has(element)) return;
    started.add(element);
    const shown = await load(slide, lightbox);
    element.replaceChildren(shown);
    // Only a GET is retried automatically. A POST may have effects on the server.
    const isFailedGet = shown.dataset.lightbox === "page-error" && slide.post === undefined;
    if (isFailedGet) retry(content.index);
    if (!signal.aborted && !element.inert) stage.opened.then(() => focusIfIdle(shown));
  });
  stage.on("contentDeactivate", ({ content: { element, type } }) => {
    if (element && type !== "image") element.inert = true;
  });

  // A picture whose size was unknown is laid out again when it has loaded.
  stage.on("loadComplete", ({ content: { element, data, index, width } }) => {
    if (width || !(element instanceof HTMLImageElement) || !element.naturalWidth) return;
    const { dataSource } = stage.options;
    if (!Array.isArray(dataSource)) return;
    dataSource[index] = { ...data, width: element.naturalWidth, height: element.naturalHeight };
    stage.opened.then(() => {
      if (!signal.aborted) stage.refreshSlideContent(index);
    });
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

/**
 * Takes an inline slide's element out of the page until the lightbox closes. Moving it, unlike copying it, keeps typed
 * text and event listeners.
 */
function borrowElement(slide: Slide, lightbox: LightboxHandle): Node | null {
  const element = document.querySelector<HTMLElement>(slide.src);
  // If another slide has borrowed the element, that slide will put it back.
  if (!element || element.parentElement?.matches(".lightbox__sheet")) return element;
  const { hidden } = element;
  const place = document.createComment("");
  element.replaceWith(place);
  element.hidden = false;
  const putBack = () => {
    element.hidden = hidden;
    place.replaceWith(element);
  };
  lightbox.stage.on("contentDestroy", ({ content }) => {
    if (content.element?.contains(element)) putBack();
  });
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
  // Inside a <template> no script runs, and nothing is fetched for the parts that the filter leaves out.
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  return typeof filter === "string" ? parsed.content.querySelector(filter) : parsed.content;
}

/** Wraps content in a sheet, which is the scrollable box of a slide that is not a picture. */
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
