import { type KeyboardEvent, type MouseEvent, useState } from "react";
import { attribute, findParts, type Parts, type Props, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { useNear } from "./useNear.ts";
import { useRest } from "./useRest.ts";
import { useSlides } from "./useSlides.ts";

function Carousel({ html, root, ready }: IslandProps) {
  const slides = findParts(html, "slide");
  // Before the script came, a dot was a link to its slide.
  const [first] = useState(() =>
    Math.max(
      0,
      slides.findIndex((slide) => `#${slide.props.id}` === location.hash),
    ),
  );
  const { paused, resting, toggle } = useRest(root);
  const { active, leaving, goTo, viewport, dragProps } = useSlides(first, !resting);
  const { isNear, engage } = useNear(active, slides.length, !resting);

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
      onTouchStart: engage,
      "aria-live": resting ? "polite" : "off",
      children: [children, track].flat(),
    }),
    slide: (index) => ({
      inert: index !== active,
      "data-active": flag(index === active),
      "data-leaving": flag(index === leaving),
      "data-near": flag(isNear(index)),
    }),
    // The first slide holds the page's h1, which is hidden with it.
    title: () => ({ "aria-level": 1 }),
    controls: () => ({ onPointerEnter: engage, onFocus: engage }),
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
    pause: (_index, tag) => ({
      disabled: false,
      "aria-label": attribute(tag, paused ? "data-play" : "aria-label"),
      "data-paused": flag(paused),
      onClick: toggle,
    }),
    action: (_index, tag) => ({ onClick: (event) => followWithOffset(event, Number(attribute(tag, "data-offset"))) }),
  };
  return render(html, ready ? parts : {});
}

const flag = (on: boolean) => (on ? "" : undefined);

function pressWithSpace(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== " ") return;
  event.preventDefault();
  event.currentTarget.click();
}

/** Follows a link to a place on this page, and stops with `offset` pixels above it in place of the header's height. */
function followWithOffset(event: MouseEvent<HTMLElement>, offset: number) {
  const { hash, pathname, origin } = new URL(event.currentTarget.getAttribute("href") ?? "", location.href);
  const target = origin === location.origin && pathname === location.pathname && document.getElementById(hash.slice(1));
  if (!target || !offset || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // The browser's own jump keeps the history and the focus right; the scroll then overrules where it ends.
  location.assign(hash);
  scrollTo({ top: scrollY + target.getBoundingClientRect().top - offset });
}

export default island(Carousel);
