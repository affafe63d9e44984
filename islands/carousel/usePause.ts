import { useEffect, useState } from "react";
import { reducedMotion } from "../runtime/motion.ts";

/**
 * Decides whether the slides turn by themselves. They stop while the carousel is paused or has the keyboard's focus.
 * The carousel starts paused for a visitor who prefers reduced motion.
 */
export function usePause(root: HTMLElement) {
  const [paused, setPaused] = useState(reducedMotion.matches);
  const [focused, setFocused] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    // Only keyboard focus counts. A click also focuses a button, but a visitor who clicks Next does not want to pause.
    const updateFocused = () => setFocused(root.querySelector(":focus-visible") !== null);
    updateFocused();
    root.addEventListener("focusin", updateFocused, { signal });
    root.addEventListener("focusout", updateFocused, { signal });
    reducedMotion.addEventListener("change", ({ matches }) => setPaused(matches), { signal });
    return () => listeners.abort();
  }, [root]);

  function toggle() {
    setPaused(!paused);
    // The Play button must start the slides even though the button itself has the focus.
    setFocused(false);
  }
  return { paused, playing: !paused && !focused, toggle };
}
