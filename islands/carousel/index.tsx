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
    // The first slide holds the page's h1, which is hidden with it.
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

const presenceAttribute = (on: boolean) => (on ? "" : undefined);

/** Before the script came, a dot was a link to its slide. */
function linkedSlideIndex(slides: Tag[]): number {
  const index = slides.findIndex((slide) => `#${slide.props.id}` === location.hash);
  return Math.max(index, 0);
}

function pressWithSpace(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== " ") return;
  event.preventDefault();
  event.currentTarget.click();
}

/** Follows a link to a place on this page, and stops with `offset` pixels above it in place of the header's height. */
function followWithOffset(event: MouseEvent<HTMLElement>, offset: number) {
  const { hash, pathname, origin } = new URL(event.currentTarget.getAttribute("href") ?? "", location.href);
  const onThisPage = origin === location.origin && pathname === location.pathname;
  const target = onThisPage && document.getElementById(hash.slice(1));
  if (!target || !isPlainClick(event)) return;
  event.preventDefault();
  // The browser's own jump keeps the history and the focus right; the scroll then overrules where it ends.
  location.assign(hash);
  scrollTo({ top: scrollY + target.getBoundingClientRect().top - offset });
}

export default island(Carousel);
