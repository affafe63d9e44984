import { afterPaint } from "../runtime/paint.ts";
import type { Box } from "./box.ts";
import type { Options } from "./lightbox.ts";
import { formatCaption, type Slide } from "./slide.ts";
import { part } from "./template.ts";

export function addCaption(box: Box, { caption = "", total }: Pick<Options, "caption" | "total">): void {
  const show = () => {
    const slide = box.slides[box.index];
    const format = typeof caption === "string" ? caption : caption(slide);
    const count = total?.() ?? box.slides.length;
    part(box.dialog, "position").textContent = formatCaption(format, box.index, count, slide?.name ?? slide?.file);
    part(box.dialog, "caption").textContent = slide?.caption ?? "";
    part(box.dialog, "captions").toggleAttribute("data-filled", Boolean(format || slide?.caption));
  };
  box.on("change", show);
  show();
}

export function addArrows(box: Box): void {
  for (const action of ["prev", "next"] as const) {
    button(box, action, box.slides.length > 1, () => box[action]());
  }
}

export function addZoom(box: Box): void {
  const { stage } = box;
  const hasImage = box.slides.some((slide) => slide.type === "image");
  const toggle = button(box, "zoom", hasImage, () => stage.opened.then(() => stage.toggleZoom()));
  stage.on("zoomPanUpdate", () => setPressed(toggle, stage.opener.isOpen && stage.zoomed));
}

export function addFullscreen(box: Box): void {
  // A <dialog> may not go fullscreen itself.
  const frame = part(box.dialog, "frame");
  const offered = document.fullscreenEnabled && box.slides.some((slide) => slide.type === "image");
  const toggle = button(box, "fullscreen", offered, () =>
    document.fullscreenElement === frame ? document.exitFullscreen() : frame.requestFullscreen(),
  );
  frame.addEventListener("fullscreenchange", () => setPressed(toggle, document.fullscreenElement === frame));
}

export function addSlideshow(box: Box, interval: number): void {
  let playing = false;
  let timer: number | undefined;
  const schedule = () => {
    clearTimeout(timer);
    if (playing) timer = window.setTimeout(advance, interval);
  };
  const advance = () => {
    const waiting = document.hidden || box.stage.zoomed || box.stage.currSlide?.content.isLoading();
    if (waiting) schedule();
    else box.next();
  };
  const toggle = button(box, "slideshow", box.slides.length > 1, () => {
    playing = !playing;
    setPressed(toggle, playing);
    // A caption read out every two seconds would drown everything else.
    part(box.dialog, "captions").setAttribute("aria-live", playing ? "off" : "polite");
    schedule();
  });
  box.on("change", schedule);
  box.on("closing", () => clearTimeout(timer));
}

export function addThumbnails(box: Box, from: number): void {
  if (box.slides.length < from) return;
  const strip = part(box.dialog, "thumbnails");
  strip.hidden = false;
  box.dialog.toggleAttribute("data-thumbnails", true);
  box.stage.opened.then(() => {
    if (box.signal.aborted) return;
    const fill = () =>
      strip.replaceChildren(
        ...box.slides.map((slide, index) => {
          const thumb = thumbnail(slide, formatCaption(strip.dataset.label ?? "", index, box.slides.length));
          thumb.addEventListener("click", () => box.goTo(index));
          return thumb;
        }),
      );
    box.on("regroup", fill);
    fill();

    // The strip is one tab stop; the arrow keys move along it because they turn the slides.
    let current: HTMLElement | undefined;
    const mark = () => {
      current?.removeAttribute("aria-current");
      current?.setAttribute("tabindex", "-1");
      current = strip.querySelectorAll("button")[box.index];
      if (!current) return;
      current.setAttribute("aria-current", "true");
      current.tabIndex = 0;
      if (strip.contains(document.activeElement)) current.focus({ preventScroll: true });
      afterPaint().then(() => {
        if (current) strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
      });
    };
    box.on("change", mark);
    mark();
  });
}

function thumbnail({ thumbSrc, srcset = "" }: Slide, label: string): HTMLElement {
  const thumb = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  thumb.setAttribute("aria-label", label);
  if (!thumbSrc) return thumb;
  const image = Object.assign(new Image(), { alt: "", loading: "lazy", sizes: "64px", srcset, src: thumbSrc });
  thumb.append(image);
  return thumb;
}

/** Marks the dialog idle over a picture; the stylesheet then hides each bar that does not hold the focus. */
export function addIdle(box: Box, delay: number): void {
  let timer: number | undefined;
  const wake = () => {
    clearTimeout(timer);
    box.dialog.toggleAttribute("data-idle", false);
    timer = window.setTimeout(() => {
      box.dialog.toggleAttribute("data-idle", box.slides[box.index]?.type === "image");
    }, delay);
  };
  // A press on what cannot be seen brings the controls back, and does nothing else.
  let onlyWakes = false;
  const notePress = ({ target }: Event) => {
    const onShownBar = (target as Element).closest(".lightbox__bar:focus-within");
    onlyWakes = box.dialog.hasAttribute("data-idle") && !onShownBar;
  };
  const ignoreClick = (event: MouseEvent) => {
    const byKeyboard = event.detail === 0;
    if (onlyWakes && !byKeyboard) event.stopPropagation();
  };
  const first = { capture: true, signal: box.signal };
  box.dialog.addEventListener("pointerdown", notePress, first);
  box.dialog.addEventListener("click", ignoreClick, first);
  box.stage.on("tapAction", (event) => onlyWakes && event.preventDefault());

  for (const type of ["pointermove", "pointerdown", "keydown", "focusin"]) {
    box.dialog.addEventListener(type, wake, { signal: box.signal });
  }
  box.on("closing", () => clearTimeout(timer));
  wake();
}

function button(box: Box, name: string, shown: boolean, action: () => void): HTMLElement {
  const element = part(box.dialog, name);
  element.hidden = !shown;
  element.addEventListener("click", action, { signal: box.signal });
  return element;
}

function setPressed(toggle: HTMLElement, pressed: boolean): void {
  if (toggle.getAttribute("aria-pressed") !== String(pressed)) toggle.setAttribute("aria-pressed", String(pressed));
}
