import { type ReadonlySignal, useSignal } from "@preact/signals-react";
import { useLayoutEffect } from "react";
import { reducedMotion } from "../runtime/motion.ts";

const duration = 1200;

/**
 * Returns the progress of the count, from 0 to 1. The count starts when the block is within 100 px of the viewport.
 * There is no count if the visitor prefers reduced motion or has already seen the numbers.
 */
export function useCountUp(block: HTMLElement): ReadonlySignal<number> {
  const progress = useSignal(1);

  useLayoutEffect(() => {
    if (reducedMotion.matches || wasSeen(block)) return;
    progress.value = 0;

    let frame = 0;
    function count(start: number) {
      progress.value = Math.min((performance.now() - start) / duration, 1);
      if (progress.value < 1) frame = requestAnimationFrame(() => count(start));
    }
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        count(performance.now());
      },
      { rootMargin: "0px 0px 100px" },
    );
    observer.observe(block);

    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [block, progress]);

  return progress;
}

// The loader sets `data-seen` one frame late, so this function also checks the block's position.
function wasSeen(block: HTMLElement): boolean {
  const { top, bottom } = block.getBoundingClientRect();
  const isInView = top < innerHeight && bottom > 0;
  return block.hasAttribute("data-seen") || isInView;
}
