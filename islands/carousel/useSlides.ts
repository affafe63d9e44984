import Autoplay from "embla-carousel-autoplay";
import useEmblaCarousel from "embla-carousel-react";
import { type PointerEvent, startTransition, useEffect, useRef, useState } from "react";

const slideInterval = 5000;
/** A drag of this many pixels turns the slide, however slow the drag is. Embla alone would need half the width. */
const swipeDistance = 50;
const direction = document.dir === "rtl" ? "rtl" : "ltr";

/**
 * Tracks the active slide and the slide that is fading out.
 * The Embla library handles the index, swipes and the timer. Embla can only push slides along a row, so it gets an
 * invisible row, `.hero__track`, which it moves without animation. The real slides are stacked, and CSS fades them.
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
  const drag = useRef({ startSlide: 0, startX: 0, distance: 0 });

  useEffect(() => {
    if (!embla) return;
    const select = () => {
      const active = embla.selectedScrollSnap();
      // This update has a low priority, so that the press is answered first. The fade takes a second and can start a
      // frame later.
      startTransition(() => setShown((old) => (old.active === active ? old : { active, leaving: old.active })));
      embla.plugins().autoplay.reset();
    };
    const release = () => {
      const { startSlide, distance } = drag.current;
      const index = embla.selectedScrollSnap();
      const missedByEmbla = index === startSlide && Math.abs(distance) >= swipeDistance;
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
    // The plugin stops itself when a drag begins, so it is started again when the drag ends.
    embla.on("pointerUp", play);
    return () => {
      embla.off("pointerUp", play);
      autoplay.stop();
    };
  }, [embla, playing]);

  return {
    ...shown,
    /** Shows a slide. An index beyond either end wraps around. */
    goTo: (index: number) => embla?.scrollTo(index, true),
    viewport,
    dragProps: {
      onPointerDown({ clientX }: PointerEvent) {
        drag.current = { startSlide: shown.active, startX: clientX, distance: 0 };
      },
      onPointerMove({ clientX }: PointerEvent) {
        drag.current.distance = clientX - drag.current.startX;
      },
    },
  };
}
