// Each exported function here connects one control of the lightbox. views/lightbox.templ has the markup.
import { afterPaint } from "../runtime/paint.ts";
import type { LightboxHandle } from "./handle.ts";
import type { Options } from "./lightbox.ts";
import { formatCaption, type Slide } from "./slide.ts";
import { findPart } from "./template.ts";

export function addCaption(lightbox: LightboxHandle, caption: NonNullable<Options["caption"]>): void {
  const show = () => {
    const slide = lightbox.slides[lightbox.index];
    const format = typeof caption === "string" ? caption : caption(slide);
    const position = formatCaption(format, lightbox.index, lightbox.slides.length, slide?.name ?? slide?.file);
    findPart(lightbox.dialog, "position").textContent = position;
    findPart(lightbox.dialog, "caption").textContent = slide?.caption ?? "";
    findPart(lightbox.dialog, "captions").toggleAttribute("data-filled", Boolean(format || slide?.caption));
  };
  lightbox.on("change", show);
  show();
}

/** Shows a spinner for as long as the current slide's picture is on its way. */
export function addWaitingSign({ dialog, stage }: LightboxHandle): void {
  const sign = findPart(dialog, "waiting");
  const update = () => {
    const content = stage.currSlide?.content;
    sign.hidden = !(content?.isImageContent() && content.isLoading());
  };
  for (const type of ["change", "loadComplete"] as const) stage.on(type, update);
  stage.opened.then(update);
}

export function addArrows(lightbox: LightboxHandle): void {
  for (const action of ["prev", "next"] as const) {
    setUpButton(lightbox, action, lightbox.slides.length > 1, () => lightbox[action]());
  }
}

export function addZoom(lightbox: LightboxHandle): void {
  const { stage } = lightbox;
  const hasImage = lightbox.slides.some((slide) => slide.type === "image");
  const toggle = setUpButton(lightbox, "zoom", hasImage, () => stage.opened.then(() => stage.toggleZoom()));
  stage.on("zoomPanUpdate", () => setPressed(toggle, stage.opener.isOpen && stage.zoomed));
}

export function addFullscreen(lightbox: LightboxHandle): void {
  // Browsers do not let a <dialog> go fullscreen, so the frame inside it does.
  const frame = findPart(lightbox.dialog, "frame");
  const offered = document.fullscreenEnabled && lightbox.slides.some((slide) => slide.type === "image");
  const toggle = setUpButton(lightbox, "fullscreen", offered, () =>
    document.fullscreenElement === frame ? document.exitFullscreen() : frame.requestFullscreen(),
  );
  frame.addEventListener("fullscreenchange", () => setPressed(toggle, document.fullscreenElement === frame));
}

export function addSlideshow(lightbox: LightboxHandle, interval: number): void {
  let playing = false;
  let timer: number | undefined;
  const schedule = () => {
    clearTimeout(timer);
    if (playing) timer = window.setTimeout(advance, interval);
  };
  const advance = () => {
    const content = lightbox.stage.currSlide?.content;
    // Without a connection every further picture would fail too. This picture is retried when the connection is back.
    const awaitsConnection = content?.state === "error" && !navigator.onLine;
    const waiting = document.hidden || lightbox.stage.zoomed || content?.isLoading() || awaitsConnection;
    if (waiting) schedule();
    else lightbox.next();
  };
  const toggle = setUpButton(lightbox, "slideshow", lightbox.slides.length > 1, () => {
    playing = !playing;
    setPressed(toggle, playing);
    // A screen reader that read a caption every two seconds would leave no time for anything else.
    findPart(lightbox.dialog, "captions").setAttribute("aria-live", playing ? "off" : "polite");
    schedule();
  });
  lightbox.on("change", schedule);
  lightbox.on("closing", () => clearTimeout(timer));
}

/** Shows the strip of thumbnails, if there are at least `minimumSlides` slides. */
export function addThumbnails(lightbox: LightboxHandle, minimumSlides: number): void {
  if (lightbox.slides.length < minimumSlides) return;
  const strip = findPart(lightbox.dialog, "thumbnails");
  strip.hidden = false;
  lightbox.dialog.toggleAttribute("data-thumbnails", true);

  function fillStrip() {
    const thumbs = lightbox.slides.map((slide, index) => {
      const label = formatCaption(strip.dataset.label ?? "", index, lightbox.slides.length);
      const thumb = createThumbnail(slide, label);
      thumb.addEventListener("click", () => lightbox.goTo(index));
      return thumb;
    });
    strip.replaceChildren(...thumbs);
  }

  // Tab stops only at the current thumbnail. The arrow keys turn the slides, and so move the focus along the strip.
  let current: HTMLElement | undefined;
  function markCurrent() {
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    current = strip.querySelectorAll("button")[lightbox.index];
    if (!current) return;
    current.setAttribute("aria-current", "true");
    current.tabIndex = 0;
    if (strip.contains(document.activeElement)) current.focus({ preventScroll: true });
    afterPaint().then(() => {
      if (current) strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
    });
  }

  lightbox.stage.opened.then(() => {
    if (lightbox.signal.aborted) return;
    lightbox.on("regroup", fillStrip);
    fillStrip();
    lightbox.on("change", markCurrent);
    markCurrent();
  });
}

function createThumbnail({ thumbSrc, srcset = "" }: Slide, label: string): HTMLElement {
  const thumb = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  thumb.setAttribute("aria-label", label);
  if (!thumbSrc) return thumb;
  const image = Object.assign(new Image(), { alt: "", loading: "lazy", sizes: "64px", srcset, src: thumbSrc });
  thumb.append(image);
  return thumb;
}

/**
 * Sets `data-idle` on the dialog when a picture has been shown for `delay` milliseconds without any input. The
 * stylesheet then hides each bar that does not hold the focus.
 */
export function addIdleHiding(lightbox: LightboxHandle, delay: number): void {
  let timer: number | undefined;
  const wake = () => {
    clearTimeout(timer);
    lightbox.dialog.toggleAttribute("data-idle", false);
    timer = window.setTimeout(() => {
      lightbox.dialog.toggleAttribute("data-idle", lightbox.slides[lightbox.index]?.type === "image");
    }, delay);
  };
  // While the controls are hidden, a press only shows them again. It must not press a button that cannot be seen.
  let onlyWakes = false;
  const notePress = ({ target }: Event) => {
    const onShownBar = (target as Element).closest(".lightbox__bar:focus-within");
    onlyWakes = lightbox.dialog.hasAttribute("data-idle") && !onShownBar;
  };
  const ignoreClick = (event: MouseEvent) => {
    const byKeyboard = event.detail === 0;
    if (onlyWakes && !byKeyboard) event.stopPropagation();
  };
  const capturing = { capture: true, signal: lightbox.signal };
  lightbox.dialog.addEventListener("pointerdown", notePress, capturing);
  lightbox.dialog.addEventListener("click", ignoreClick, capturing);
  lightbox.stage.on("tapAction", (event) => {
    if (onlyWakes) event.preventDefault();
  });

  for (const type of ["pointermove", "pointerdown", "keydown", "focusin"]) {
    lightbox.dialog.addEventListener(type, wake, { signal: lightbox.signal });
  }
  lightbox.on("closing", () => clearTimeout(timer));
  wake();
}

function setUpButton(lightbox: LightboxHandle, name: string, shown: boolean, action: () => void): HTMLElement {
  const element = findPart(lightbox.dialog, name);
  element.hidden = !shown;
  element.addEventListener("click", action, { signal: lightbox.signal });
  return element;
}

function setPressed(toggle: HTMLElement, pressed: boolean): void {
  if (toggle.getAttribute("aria-pressed") !== String(pressed)) toggle.setAttribute("aria-pressed", String(pressed));
}
