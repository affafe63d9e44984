import Autoplay from "embla-carousel-autoplay";
import useEmblaCarousel from "embla-carousel-react";
import { type PointerEvent, startTransition, useEffect, useRef, useState } from "react";

const slideInterval = 5000;
/** A drag this long turns the slide however slow it is. Embla alone would want half the width. */
const swipeDistance = 50;
const direction = document.dir === "rtl" ? "rtl" : "ltr";

/**
 * Embla keeps the index, the swipe and the timer. It can only push slides along a row, so it gets
 * an unseen row of its own, `.hero__track`, and always jumps; the real slides are stacked and fade in CSS.
 */
export function useSlides(startIndex: number, playing: boolean) {
  const [viewport, embla] = useEmblaCarousel(
    {
      container: ".hero__track",
      loop: true,
      direction,
      startIndex,
      watchResize: false,
      watchSlides: false,
      watchFocus: false,
    },
    [Autoplay({ delay: slideInterval, jump: true, playOnInit: false, stopOnFocusIn: false })],
  );
  const [shown, setShown] = useState<{ active: number; leaving?: number }>({ active: startIndex });
  const drag = useRef({ from: 0, x: 0, distance: 0 });

  useEffect(() => {
    if (!embla) return;
    const select = () => {
      const active = embla.selectedScrollSnap();
      // Not urgent: a press is answered first, and a fade of a second can start a frame later.
      startTransition(() => setShown((old) => (old.active === active ? old : { active, leaving: old.active })));
      embla.plugins().autoplay.reset();
    };
    const release = () => {
      const { from, distance } = drag.current;
      const index = embla.selectedScrollSnap();
      const missedByEmbla = index === from && Math.abs(distance) >= swipeDistance;
      const step = direction === "rtl" ? Math.sign(distance) : -Math.sign(distance);
      embla.scrollTo(missedByEmbla ? index + step : index, true);
    };
    embla.on("select", select).on("pointerUp", release);
    return () => {
      embla.off("select", select).off("pointerUp", release);
    };
  }, [embla]);

  useEffect(() => {
    if (!embla || !playing) return;
    const { autoplay } = embla.plugins();
    const play = () => autoplay.play();
    play();
    // The plugin stops itself when a drag begins.
    embla.on("pointerUp", play);
    return () => {
      embla.off("pointerUp", play);
      autoplay.stop();
    };
  }, [embla, playing]);

  return {
    ...shown,
    /** Wraps at both ends. */
    goTo: (index: number) => embla?.scrollTo(index, true),
    viewport,
    dragProps: {
      onPointerDown({ clientX }: PointerEvent) {
        drag.current = { from: shown.active, x: clientX, distance: 0 };
      },
      onPointerMove({ clientX }: PointerEvent) {
        drag.current.distance = clientX - drag.current.x;
      },
    },
  };
}
