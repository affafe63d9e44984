import { ignoreSecondTap } from "../runtime/click.ts";
import { afterPaint } from "../runtime/paint.ts";
import { addContent } from "./content.ts";
import {
  addArrows,
  addCaption,
  addFullscreen,
  addIdleHiding,
  addSlideshow,
  addThumbnails,
  addWaitingSign,
  addZoom,
} from "./controls.ts";
import type { EventName, LightboxHandle, Plugin, State } from "./handle.ts";
import { isField, type KeyMap, keyAction } from "./keys.ts";
import { readSlides, type Slide } from "./slide.ts";
import { Stage } from "./stage.ts";
import { cloneFromTemplate, findPart } from "./template.ts";

const closeDelay = 350;
const fullscreenDelay = 150;

/** Each option is described in docs/browser.md. */
export interface Options {
  group?: HTMLElement[];
  delegate?: HTMLElement;
  title?: string;
  caption?: string | ((slide?: Slide) => string);
  fetchGroup?: () => Promise<HTMLElement[] | undefined>;
  returnTo?: (slide: Slide) => HTMLElement | undefined;
  keys?: KeyMap;
  idle?: number | false;
  slideshow?: number;
  maxScale?: number;
  thumbnailsFrom?: number;
  plugins?: Plugin[];
}

/**
 * A modal <dialog> that contains a Stage and its controls. The browser makes everything under the dialog inert,
 * including other lightboxes.
 */
export class Lightbox implements LightboxHandle {
  readonly dialog = cloneFromTemplate<HTMLDialogElement>("dialog");
  readonly slides: Slide[];
  readonly stage: Stage;
  state: State = "ready";
  index: number;
  readonly #options: Options;
  readonly #isRightToLeft = document.dir === "rtl";
  #isRenewing = false;
  readonly #listeners = new AbortController();
  readonly signal = this.#listeners.signal;

  constructor(trigger: HTMLElement, options: Options) {
    const group = options.group ?? [trigger];
    const frame = findPart(this.dialog, "frame");
    this.slides = readSlides(group, options.delegate);
    this.index = group.indexOf(trigger);
    this.#options = options;
    this.stage = new Stage(frame, {
      slides: this.#slidesInStageOrder(),
      index: this.#mirrorIndex(this.index),
      maxScale: options.maxScale ?? 4,
      askToClose: (velocity) => this.close(velocity),
    });
    this.stage.on("change", () => {
      const index = this.#mirrorIndex(this.stage.currIndex);
      if (this.index === index || this.state !== "ready") return;
      this.index = index;
      this.#emit("change");
    });

    const ownTitle = trigger.textContent?.trim() || this.slides[this.index]?.alt;
    const title = options.title ?? trigger.dataset.title ?? ownTitle ?? "";
    findPart(this.dialog, "title").textContent = title;
    this.dialog.setAttribute("aria-label", title);
    addContent(this);
    addWaitingSign(this);
    addCaption(this, options.caption ?? "");
    addArrows(this);
    addZoom(this);
    addFullscreen(this);
    addSlideshow(this, options.slideshow ?? 2000);
    addThumbnails(this, options.thumbnailsFrom ?? 2);
    if (options.idle !== false) addIdleHiding(this, options.idle ?? 3500);
    const mirroredArrows: KeyMap = this.#isRightToLeft ? { ArrowLeft: "next", ArrowRight: "prev" } : {};
    this.#listenToKeys({ ...mirroredArrows, ...options.keys });
    this.#listenForClosing();

    document.body.append(this.dialog);
    this.dialog.showModal();
    this.stage.init();
    for (const plugin of options.plugins ?? []) plugin(this);
    this.#setState("ready");
  }

  on(name: EventName, listener: (event: Event) => void): void {
    this.dialog.addEventListener(`lightbox:${name}`, listener);
  }

  async renew(): Promise<void> {
    if (this.#isRenewing) return;
    this.#isRenewing = true;
    const group = await this.#options.fetchGroup?.();
    await this.stage.opened;
    this.#isRenewing = false;
    if (group?.length && this.state === "ready") this.#regroup(group);
  }

  goTo(index: number): void {
    this.#turn(() => index);
  }

  next(): void {
    this.#turn((from) => from + 1);
  }

  prev(): void {
    this.#turn((from) => from - 1);
  }

  close(velocity = 0): boolean {
    if (this.state !== "ready") return true;
    if (!this.#emit("shouldClose")) return false;
    this.#leave(velocity);
    return true;
  }

  async #turn(to: (from: number) => number) {
    await this.stage.opened;
    await afterPaint();
    if (this.state !== "ready") return;
    const { length } = this.slides;
    const from = this.#mirrorIndex(this.stage.potentialIndex);
    const wrappedIndex = (to(from) + length) % length;
    this.stage.goTo(this.#mirrorIndex(wrappedIndex));
  }

  /** Converts between our index and the stage's. In a right-to-left language, the stage has the slides reversed. */
  #mirrorIndex(index: number): number {
    return this.#isRightToLeft ? this.slides.length - 1 - index : index;
  }

  #slidesInStageOrder(): Slide[] {
    return this.#isRightToLeft ? [...this.slides].reverse() : [...this.slides];
  }

  /** Replaces the slides, and stays on the current slide if it still exists. */
  #regroup(group: HTMLElement[]): void {
    const shownSrc = this.slides[this.index]?.src;
    this.slides.splice(0, this.slides.length, ...readSlides(group, this.#options.delegate));
    const shown = this.slides.findIndex((slide) => slide.src === shownSrc);
    this.index = shown < 0 ? Math.min(this.index, group.length - 1) : shown;
    this.stage.replaceSlides(this.#slidesInStageOrder(), this.#mirrorIndex(this.index));
    this.#emit("regroup");
    this.#emit("change");
  }

  /** Returns the trigger of the current slide. A trigger that belongs to a group is also scrolled into view. */
  #scrollToTrigger(): HTMLElement | undefined {
    const slide = this.slides[this.index];
    if (!slide) return undefined;
    const trigger = this.#options.delegate ?? this.#options.returnTo?.(slide) ?? slide.triggerEl;
    if (this.#options.group) trigger.scrollIntoView({ block: "nearest", behavior: "instant" });
    return trigger;
  }

  // The dialog stays for the whole delay even without an animation, so that the closing tap cannot reach the page.
  #leave(velocity: number): void {
    this.#listeners.abort();
    this.#scrollToTrigger();
    // Leaving the lightbox's history entry restores the page's old scroll position, so the scroll is repeated after it.
    const scrollAgain = () => {
      if (this.state === "closing") this.#scrollToTrigger();
    };
    addEventListener("popstate", () => requestAnimationFrame(scrollAgain), { once: true });
    this.dialog.dataset.motion = this.stage.leave(velocity);
    this.#setState("closing");
    const destroyAfter = (delay: number) => setTimeout(() => this.#destroy(), delay);
    if (this.dialog.contains(document.fullscreenElement)) {
      document.exitFullscreen().finally(() => destroyAfter(fullscreenDelay));
    } else {
      destroyAfter(closeDelay);
    }
  }

  #destroy(): void {
    this.dialog.close();
    this.#scrollToTrigger()?.focus({ preventScroll: true });
    this.#setState("destroyed");
    this.dialog.remove();
  }

  #listenToKeys(keys: KeyMap): void {
    const { dialog, signal, stage } = this;
    const isTopmost = () => [...document.querySelectorAll('.lightbox[data-state="ready"]')].at(-1) === dialog;
    const isPanKey = (event: KeyboardEvent) => stage.zoomed && event.key.startsWith("Arrow");

    // PhotoSwipe's own key handling is used only to move a zoomed picture.
    stage.on("keydown", (event) => {
      if (!isTopmost() || !isPanKey(event.originalEvent)) event.preventDefault();
    });
    const onKey = (event: KeyboardEvent) => {
      if (!isTopmost() || isPanKey(event)) return;
      // The browser would close the dialog at once, ignoring the key map and the `shouldClose` listeners.
      if (event.key === "Escape") event.preventDefault();
      const action = keyAction(event, { inField: isField(event.target), keys });
      if (!action) return;
      if (action !== "close" && this.slides.length < 2) return;
      event.preventDefault();
      this[action]();
    };
    document.addEventListener("keydown", onKey, { signal });
  }

  #listenForClosing(): void {
    const { dialog, signal } = this;

    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-lightbox-close]")) this.close();
    });
    // Android's back gesture arrives as `cancel`. If the visitor repeats it, the browser closes the dialog anyway.
    dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.close();
    });
    dialog.addEventListener("click", ignoreSecondTap, { capture: true });
    dialog.addEventListener("close", () => this.#leave(0), { signal });
  }

  #setState(state: State): void {
    this.state = state;
    this.dialog.dataset.state = state;
    this.#emit(state);
  }

  /** Sends an event, and returns false if a listener cancelled it. */
  #emit(name: EventName): boolean {
    const init = { detail: this, bubbles: true, cancelable: name === "shouldClose" };
    return this.dialog.dispatchEvent(new CustomEvent(`lightbox:${name}`, init));
  }
}
