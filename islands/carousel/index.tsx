// The carousel island turns the slides at the top of the home page. Start reading at `Carousel`, which connects three
// hooks to the markup: useSlides (which slide is shown), usePause (whether the slides turn by themselves) and
// usePreload (which pictures are fetched early).
import { type KeyboardEvent, type MouseEvent, useState } from "react";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, optional, type Parts, type Props, render, type Tag } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import type { Settings } from "./settings.ts";
import { usePause } from "./usePause.ts";
import { usePreload } from "./usePreload.ts";
import { useSlides } from "./useSlides.ts";

function Carousel({ html, root, settings, ready }: IslandProps<Settings>) {
  const slides = findParts(html, "slide");
  const [first] = useState(() => linkedSlideIndex(slides));
  const { paused, playing, toggle } = usePause(root);
  const { active, leaving, goTo, viewport, dragProps } = useSlides(first, playing);
  const { isPreloaded, preloadBoth } = usePreload(active, slides.length, playing);

  const arrow = (step: number) => (): Props => ({ disabled: false, onClick: () => goTo(active + step) });
  // Embla moves this invisible row instead of the real slides. useSlides explains why.
  const track = (
    <div className="hero__track" key="track">
      {slides.map((slide) => (
        <div key={slide.key} />
      ))}
    </div>
  );
  const parts: Parts = {
    slides: (_index, _tag, children) => ({
      ...dragProps,
      ref: viewport,
      onTouchStart: preloadBoth,
      "aria-live": playing ? "off" : "polite",
      children: [children, track].flat(),
    }),
    slide: (index) => ({
      inert: index !== active,
      "data-active": presenceAttribute(index === active),
      "data-leaving": presenceAttribute(index === leaving),
      "data-preload": presenceAttribute(isPreloaded(index)),
    }),
    // The page's h1 is in the first slide, and is hidden with it. So every slide's title has level 1.
    title: () => ({ "aria-level": 1 }),
    controls: () => ({ onPointerEnter: preloadBoth, onFocus: preloadBoth }),
    previous: arrow(-1),
    next: arrow(1),
    dot: (index) => ({
      role: "button",
      "aria-current": index === active || undefined,
      onClick(event) {
        event.preventDefault();
        goTo(index);
      },
      onKeyDown: pressWithSpace,
    }),
    pause: () => ({
      disabled: false,
      "aria-label": paused ? settings.play : settings.pause,
      "data-paused": presenceAttribute(paused),
      onClick: toggle,
    }),
    action: optional((_index, tag) => ({
      onClick: (event) => followWithOffset(event, Number(attribute(tag, "data-offset"))),
    })),
  };
  return render(html, ready ? parts : {});
}

/** Returns the value for a data attribute that is either present and empty, or absent. */
const presenceAttribute = (on: boolean) => (on ? "" : undefined);

/**
 * Returns the index of the slide that the URL's hash names, or 0. Until the island is ready, each dot is a link to its
 * slide, so the visitor may already have chosen one.
 */
function linkedSlideIndex(slides: Tag[]): number {
  const index = slides.findIndex((slide) => `#${slide.props.id}` === location.hash);
  return Math.max(index, 0);
}

/** Lets Space press a link that acts as a button. */
function pressWithSpace(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== " ") return;
  event.preventDefault();
  event.currentTarget.click();
}

/**
 * Follows a link to a place on this page, and leaves `offset` pixels above that place. It never leaves less than the
 * header's height, because the header would cover the place.
 */
function followWithOffset(event: MouseEvent<HTMLElement>, offset: number) {
  const { hash, pathname, origin } = new URL(event.currentTarget.getAttribute("href") ?? "", location.href);
  const onThisPage = origin === location.origin && pathname === location.pathname;
  const target = onThisPage && document.getElementById(hash.slice(1));
  if (!target || !isPlainClick(event)) return;
  event.preventDefault();
  // The browser's own jump updates the history and the focus. The scroll after it only corrects the position.
  location.assign(hash);
  const headerHeight = document.querySelector(".header")?.clientHeight ?? 0;
  scrollTo({ top: scrollY + target.getBoundingClientRect().top - Math.max(offset, headerHeight) });
}

export default island(Carousel);
