import PhotoSwipe from "photoswipe";
import { chooseMotion, type Motion, measureThumb } from "./motion.ts";
import type { Slide } from "./slide.ts";
import { findPart } from "./template.ts";

interface Settings {
  slides: Slide[];
  index: number;
  maxScale: number;
  /** Asked when a gesture would close; it answers whether the lightbox is closing. */
  askToClose: (velocity: number) => boolean;
}

/** PhotoSwipe, reduced to showing, swiping and zooming slides. The dialog around it has the controls, keys and focus. */
export class Stage extends PhotoSwipe {
  /** PhotoSwipe cannot turn or close while it animates in, so such wishes wait for this. */
  readonly opened: Promise<unknown>;
  /** From left to right, which is backwards in a right-to-left language. PhotoSwipe's indexes are into these. */
  slides: Slide[];
  readonly #settings: Settings;

  constructor(frame: HTMLElement, settings: Settings) {
    super({
      appendToEl: frame,
      dataSource: settings.slides.map(toPhotoSwipeData),
      index: settings.index,
      showHideAnimationType: slideMotion(settings.slides[settings.index]) === "zoom" ? "zoom" : "fade",
      showAnimationDuration: 250,
      // PhotoSwipe waits 60 ms before it moves, which makes up the lightbox's 350.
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

    this.on("uiRegister", () => this.ui?.uiElementsData.splice(0));
    this.on("beforeResize", () => {
      // On a low screen the stylesheet lays the bars over the picture, which then has the whole height.
      const overlaid = getComputedStyle(frame).getPropertyValue("--bars").trim() === "overlaid";
      const top = overlaid ? 0 : findPart(frame, "top").offsetHeight;
      const bottom = overlaid ? 0 : findPart(frame, "bottom").offsetHeight;
      this.options.padding = { top, bottom, left: 0, right: 0 };
    });
    this.on("afterInit", () => {
      // The <dialog> has this role, and stacked lightboxes would share the id.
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
    // While it opens, a small picture has the size of its card, which PhotoSwipe takes for zoom.
    return this.opener.isOpen && (this.currSlide?.isPannable() ?? false);
  }

  replaceSlides(slides: Slide[], index: number): void {
    const old = this.slides;
    this.slides = slides;
    this.options.dataSource = slides.map(toPhotoSwipeData);
    const changed = [...slides.keys()].filter(
      (i) => slides[i]?.triggerEl !== old[i]?.triggerEl || slides[i]?.srcset !== old[i]?.srcset,
    );
    for (const i of changed) this.contentLoader.removeByIndex(i);
    if (index !== this.currIndex) this.goTo(index);
    for (const i of [index - 1, index, index + 1].map((i) => this.getLoopedIndex(i))) {
      if (i !== index || changed.includes(i)) this.refreshSlideContent(i);
    }
  }

  /** PhotoSwipe calls this for the backdrop, a pinch and a vertical drag. */
  override close(): void {
    const dragged = this.gestures.dragAxis === "y";
    if (this.#settings.askToClose(dragged ? this.gestures.velocity.y * 1000 : 0)) return;
    this.applyBgOpacity(1);
    this.currSlide?.zoomAndPanToInitial();
    this.currSlide?.applyCurrentZoomPan();
  }

  /** Starts to leave, after which PhotoSwipe destroys itself. */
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
