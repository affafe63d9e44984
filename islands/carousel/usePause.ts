import { useEffect, useState } from "react";
import { reducedMotion } from "../runtime/motion.ts";

/** The slides stand still when paused, which reduced motion presets, and under the keyboard's focus. */
export function usePause(root: HTMLElement) {
  const [paused, setPaused] = useState(reducedMotion.matches);
  const [focused, setFocused] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    // A click focuses a control too, but nobody who clicks Next means to stop the show.
    const updateFocused = () => setFocused(root.querySelector(":focus-visible") !== null);
    updateFocused();
    root.addEventListener("focusin", updateFocused, { signal });
    root.addEventListener("focusout", updateFocused, { signal });
    reducedMotion.addEventListener("change", ({ matches }) => setPaused(matches), { signal });
    return () => listeners.abort();
  }, [root]);

  function toggle() {
    setPaused(!paused);
    // Play must play, though it has the focus.
    setFocused(false);
  }
  return { paused, playing: !paused && !focused, toggle };
}
