import PhotoSwipe from "photoswipe";
import { chooseMotion, type Motion, measureThumb } from "./motion.ts";
import type { Slide } from "./slide.ts";
import { findPart } from "./template.ts";

interface Settings {
  slides: Slide[];
  index: number;
  maxScale: number;
  /** Called when a gesture would close the stage. It returns true if the lightbox is closing. */
  askToClose: (velocity: number) => boolean;
}

/**
 * The stage is PhotoSwipe, used only to show, swipe and zoom slides. The dialog around it handles the controls, the
 * keys and the focus.
 */
export class Stage extends PhotoSwipe {
  /** Resolves when the opening animation ends. PhotoSwipe cannot turn or close before that. */
  readonly opened: Promise<unknown>;
  /**
   * The slides from left to right, so reversed in a right-to-left language. PhotoSwipe's indexes refer to this list.
   */
  slides: Slide[];
  readonly #settings: Settings;

  constructor(frame: HTMLElement, settings: Settings) {
    super({
      appendToEl: frame,
      dataSource: settings.slides.map(toPhotoSwipeData),
      index: settings.index,
      showHideAnimationType: slideMotion(settings.slides[settings.index]) === "zoom" ? "zoom" : "fade",
      showAnimationDuration: 250,
      // PhotoSwipe waits 60 ms before it moves. Together that is 350 ms, the `closeDelay` of lightbox.ts.
      hideAnimationDuration: 290,
      bgOpacity: 1,
      secondaryZoomLevel: (levels) => levels.fit * Math.min(2, settings.maxScale),
      maxZoomLevel: (levels) => levels.fit * settings.maxScale,
      wheelToZoom: true,
      imageClickAction: "zoom",
      tapAction: (_, { target }) => {
        if (target instanceof Element && target.matches(".pswp__item, .pswp__zoom-wrap")) this.close();
      },
      getViewportSizeFn: () => ({ x: frame.clientWidth, y: frame.clientHeight }),
      trapFocus: false,
      returnFocus: false,
      escKey: false,
      arrowKeys: false,
    });
    this.#settings = settings;
    this.slides = settings.slides;
    this.opened = new Promise((resolve) => this.on("openingAnimationEnd", resolve));

    // This removes all of PhotoSwipe's own buttons.
    this.on("uiRegister", () => this.ui?.uiElementsData.splice(0));
    this.on("beforeResize", () => {
      // On a low screen the stylesheet lays the bars over the picture, which then has the whole height.
      const overlaid = getComputedStyle(frame).getPropertyValue("--bars").trim() === "overlaid";
      const top = overlaid ? 0 : findPart(frame, "top").offsetHeight;
      const bottom = overlaid ? 0 : findPart(frame, "bottom").offsetHeight;
      this.options.padding = { top, bottom, left: 0, right: 0 };
    });
    this.on("afterInit", () => {
      // The <dialog> already has the dialog role, and stacked lightboxes would all have the same id.
      this.element?.removeAttribute("role");
      this.scrollWrap?.removeAttribute("aria-roledescription");
      this.container?.removeAttribute("id");
    });
    this.addFilter("placeholderSrc", (_, { index }) => {
      const slide = this.slides[index];
      const hasLoaded = Boolean(slide?.thumbEl?.naturalWidth);
      return hasLoaded && (slide?.thumbSrc ?? false);
    });
    this.addFilter("isContentZoomable", (zoomable, { data }) => zoomable && data.zoom !== false);
  }

  get zoomed(): boolean {
    // During the opening animation a small picture has the size of its card, which PhotoSwipe treats as zoomed.
    return this.opener.isOpen && (this.currSlide?.isPannable() ?? false);
  }

  /** Replaces the slides and goes to `index`. The slide that is shown is loaded again only if it has changed. */
  replaceSlides(slides: Slide[], index: number): void {
    const old = this.slides;
    this.slides = slides;
    this.options.dataSource = slides.map(toPhotoSwipeData);
    const changed = [...slides.keys()].filter(
      (i) => slides[i]?.src !== old[i]?.src || slides[i]?.srcset !== old[i]?.srcset,
    );
    for (const i of changed) this.contentLoader.removeByIndex(i);
    if (index !== this.currIndex) this.goTo(index);
    const currentAndNeighbours = [index - 1, index, index + 1].map((i) => this.getLoopedIndex(i));
    for (const i of currentAndNeighbours) {
      if (i !== index || changed.includes(i)) this.refreshSlideContent(i);
    }
  }

  /** PhotoSwipe calls this method after a tap on the backdrop, a pinch or a vertical drag. */
  override close(): void {
    const dragged = this.gestures.dragAxis === "y";
    const pixelsPerSecond = dragged ? this.gestures.velocity.y * 1000 : 0;
    if (this.#settings.askToClose(pixelsPerSecond)) return;
    // A listener has cancelled the closing, so the picture returns to its place.
    this.applyBgOpacity(1);
    this.currSlide?.zoomAndPanToInitial();
    this.currSlide?.applyCurrentZoomPan();
  }

  /** Starts the closing animation and returns its kind. PhotoSwipe destroys itself when the animation ends. */
  leave(velocity: number): Motion {
    const zoomable = this.opener.isOpen && !this.currSlide?.content.isError();
    const how = slideMotion(zoomable ? this.slides[this.currIndex] : undefined, velocity);
    if (this.options.showHideAnimationType !== "none") {
      this.options.showHideAnimationType = how === "zoom" ? "zoom" : "fade";
      this.options.showHideOpacity = false;
    }
    if (this.opener.isOpen) super.close();
    else this.opened.then(() => super.close());
    return how;
  }
}

const toPhotoSwipeData = (slide: Slide) => ({ ...slide, element: slide.thumbEl, thumbCropped: true });

function slideMotion(slide: Slide | undefined, velocity = 0): Motion {
  const thumb = slide?.type === "image" ? measureThumb(slide.thumbEl) : undefined;
  return chooseMotion(slide ? slide.width / slide.height : 0, thumb, velocity);
}
