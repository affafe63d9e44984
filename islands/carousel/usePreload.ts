import { startTransition, useEffect, useState } from "react";

/** This delay, in milliseconds, leaves half of a slide's time for fetching the next picture. */
const preloadDelay = 2500;

/**
 * Decides which hidden slides fetch their pictures. The next slide does so shortly before it is shown. After
 * `preloadBoth` has been called, both neighbours of the active slide do.
 */
export function usePreload(active: number, count: number, playing: boolean) {
  const next = (active + 1) % count;
  const previous = (active + count - 1) % count;
  const [dueSlide, setDueSlide] = useState<number>();
  const [preloadsBoth, setPreloadsBoth] = useState(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setDueSlide(next), preloadDelay);
    return () => clearTimeout(timer);
  }, [next, playing]);

  const isNeighbour = (index: number) => index === next || index === previous;
  return {
    isPreloaded: (index: number) => index === dueSlide || (preloadsBoth && isNeighbour(index)),
    preloadBoth: () => startTransition(() => setPreloadsBoth(true)),
  };
}
