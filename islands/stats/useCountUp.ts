import { type ReadonlySignal, useSignal } from "@preact/signals-react";
import { useLayoutEffect } from "react";
import { reducedMotion } from "../runtime/motion.ts";

const duration = 1200;

/** The share of the count that is done: 0 until the block is within 100 px of the viewport, and 1 at the end. */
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

// The loader's mark comes a frame late, so look as well.
function wasSeen(block: HTMLElement): boolean {
  const { top, bottom } = block.getBoundingClientRect();
  return block.hasAttribute("data-seen") || (top < innerHeight && bottom > 0);
}
