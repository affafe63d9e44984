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
  total?: () => number;
  fetchGroup?: (more: boolean) => Promise<HTMLElement[] | undefined>;
  keys?: KeyMap;
  idle?: number | false;
  slideshow?: number;
  maxScale?: number;
  thumbnailsFrom?: number;
  plugins?: Plugin[];
}

/** A modal <dialog> around a stage. The browser makes everything under it inert, other lightboxes included. */
export class Lightbox implements LightboxHandle {
  readonly dialog = cloneFromTemplate<HTMLDialogElement>("dialog");
  readonly slides: Slide[];
  readonly stage: Stage;
  state: State = "ready";
  index: number;
  readonly #options: Options;
  readonly #isRightToLeft = document.dir === "rtl";
  #fetching?: Promise<unknown>;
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
      if (this.index === this.#mirrorIndex(this.stage.currIndex) || this.state !== "ready") return;
      this.index = this.#mirrorIndex(this.stage.currIndex);
      this.#emit("change");
    });
    // Ahead of Next, so that a swipe finds them too.
    this.on("change", () => this.#fetchMoreAt(this.index));
    this.stage.opened.then(() => this.#fetchMoreAt(this.index));

    const ownTitle = trigger.textContent?.trim() || this.slides[this.index]?.alt;
    const title = options.title ?? trigger.dataset.title ?? ownTitle ?? "";
    findPart(this.dialog, "title").textContent = title;
    this.dialog.setAttribute("aria-label", title);
    addContent(this);
    addCaption(this, options);
    addArrows(this);
    addZoom(this);
    addFullscreen(this);
    addSlideshow(this, options.slideshow ?? 2000);
    addThumbnails(this, options.thumbnailsFrom ?? 2);
    if (options.idle !== false) addIdleHiding(this, options.idle ?? 3500);
    this.#listen(this.#isRightToLeft ? { ArrowLeft: "next", ArrowRight: "prev", ...options.keys } : options.keys);

    document.body.append(this.dialog);
    this.dialog.showModal();
    this.stage.init();
    for (const plugin of options.plugins ?? []) plugin(this);
    this.#setState("ready");
  }

  on(name: EventName, listener: (event: Event) => void): void {
    this.dialog.addEventListener(`lightbox:${name}`, listener);
  }

  renew(): void {
    this.#fetchGroup(false);
  }

  goTo(index: number): void {
    this.#turn(() => index);
  }

  async next(): Promise<void> {
    const asked = this.#fetchMoreAt(this.index);
    if (asked) await asked;
    // If they have not come, going round would say that there are none.
    if (!asked || this.index < this.slides.length - 1) this.#turn((from) => from + 1);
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
    this.stage.goTo(this.#mirrorIndex((to(this.#mirrorIndex(this.stage.potentialIndex)) + length) % length));
  }

  /** Turns an index into the stage's, and back. */
  #mirrorIndex(index: number): number {
    return this.#isRightToLeft ? this.slides.length - 1 - index : index;
  }

  #slidesInStageOrder(): Slide[] {
    return this.#isRightToLeft ? [...this.slides].reverse() : [...this.slides];
  }

  #fetchMoreAt(index: number): Promise<unknown> | undefined {
    const { length } = this.slides;
    return index === length - 1 && length < (this.#options.total?.() ?? 0) ? this.#fetchGroup(true) : undefined;
  }

  #fetchGroup(more: boolean): Promise<unknown> | undefined {
    this.#fetching ??= this.#options.fetchGroup?.(more).then(async (group) => {
      await this.stage.opened;
      this.#fetching = undefined;
      findPart(this.dialog, "failure").hidden = !more || Boolean(group);
      if (group?.length && this.state === "ready") this.#regroup(group);
    });
    return this.#fetching;
  }

  #regroup(group: HTMLElement[]): void {
    const shown = group.indexOf(this.slides[this.index]?.triggerEl ?? this.dialog);
    this.slides.splice(0, this.slides.length, ...readSlides(group, this.#options.delegate));
    this.index = shown < 0 ? Math.min(this.index, group.length - 1) : shown;
    this.stage.replaceSlides(this.#slidesInStageOrder(), this.#mirrorIndex(this.index));
    this.#emit("regroup");
    this.#emit("change");
  }

  /** The trigger of the slide last seen, brought into view. */
  #scrollToTrigger(): HTMLElement | undefined {
    const trigger = this.#options.delegate ?? this.slides[this.index]?.triggerEl;
    if (this.#options.group) trigger?.scrollIntoView({ block: "nearest", behavior: "instant" });
    return trigger;
  }

  // The dialog stays until the end even when nothing moves, so the closing tap cannot land on the page.
  #leave(velocity: number): void {
    this.#listeners.abort();
    this.#scrollToTrigger();
    // Leaving the lightbox's history entry scrolls to where the page was.
    addEventListener(
      "popstate",
      () => requestAnimationFrame(() => this.state === "closing" && this.#scrollToTrigger()),
      {
        once: true,
      },
    );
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

  #listen(keys?: KeyMap): void {
    const { dialog, signal, stage } = this;
    const isTopmost = () => [...document.querySelectorAll('.lightbox[data-state="ready"]')].at(-1) === dialog;
    const isPanKey = (event: KeyboardEvent) => stage.zoomed && event.key.startsWith("Arrow");

    // All that is left to PhotoSwipe's own keys is moving a zoomed picture.
    stage.on("keydown", (event) => {
      if (!isTopmost() || !isPanKey(event.originalEvent)) event.preventDefault();
    });
    const onKey = (event: KeyboardEvent) => {
      if (!isTopmost() || isPanKey(event)) return;
      // The browser would close the dialog at once, past the key map and the veto.
      if (event.key === "Escape") event.preventDefault();
      const action = keyAction(event, isField(event.target), keys);
      if (!action || (action !== "close" && this.slides.length < 2)) return;
      event.preventDefault();
      this[action]();
    };
    document.addEventListener("keydown", onKey, { signal });

    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-lightbox-close]")) this.close();
    });
    // Android's back gesture arrives as `cancel`; when it is repeated the browser closes the dialog regardless.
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

  #emit(name: EventName): boolean {
    const init = { detail: this, bubbles: true, cancelable: name === "shouldClose" };
    return this.dialog.dispatchEvent(new CustomEvent(`lightbox:${name}`, init));
  }
}
