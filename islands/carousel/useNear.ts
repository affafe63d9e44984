import { startTransition, useEffect, useState } from "react";

/** Leaves half of a slide's time for fetching the next picture. */
const fetchNextAfter = 2500;

/** Which hidden slides may fetch their pictures: the next shortly before it is due, both neighbours after `engage`. */
export function useNear(active: number, count: number, playing: boolean) {
  const next = (active + 1) % count;
  const [due, setDue] = useState<number>();
  const [engaged, setEngaged] = useState(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setDue(next), fetchNextAfter);
    return () => clearTimeout(timer);
  }, [next, playing]);

  return {
    isNear: (index: number) => index === due || (engaged && (index === next || (index + 1) % count === active)),
    engage: () => startTransition(() => setEngaged(true)),
  };
}
