import { useEffect, useState } from "react";
import { reducedMotion } from "../runtime/motion.ts";

/** Whether the slides should stand still: when paused, which reduced motion presets, or under the keyboard's focus. */
export function useRest(root: HTMLElement) {
  const [paused, setPaused] = useState(reducedMotion.matches);
  const [focused, setFocused] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    // A click focuses a control too, but nobody who clicks Next means to stop the show.
    const look = () => setFocused(root.querySelector(":focus-visible") !== null);
    look();
    root.addEventListener("focusin", look, { signal });
    root.addEventListener("focusout", look, { signal });
    reducedMotion.addEventListener("change", ({ matches }) => setPaused(matches), { signal });
    return () => listeners.abort();
  }, [root]);

  function toggle() {
    setPaused(!paused);
    // Play must play, though it has the focus.
    setFocused(false);
  }
  return { paused, resting: paused || focused, toggle };
}
