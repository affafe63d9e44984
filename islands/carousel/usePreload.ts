import { startTransition, useEffect, useState } from "react";

/** Leaves half of a slide's time for fetching the next picture. */
const preloadDelay = 2500;

/** Which hidden slides fetch their pictures: the next shortly before it is due, and both neighbours on request. */
export function usePreload(active: number, count: number, playing: boolean) {
  const next = (active + 1) % count;
  const previous = (active + count - 1) % count;
  const [due, setDue] = useState<number>();
  const [both, setBoth] = useState(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setDue(next), preloadDelay);
    return () => clearTimeout(timer);
  }, [next, playing]);

  return {
    isPreloaded: (index: number) => index === due || (both && (index === next || index === previous)),
    preloadBoth: () => startTransition(() => setBoth(true)),
  };
}
