import { useEffect, useState } from "react";
import { looksLikePhoneNumber } from "./phone.ts";
import type { Phone } from "./settings.ts";

/** Every number is too short while it is being typed, so the hint waits for a pause of this many milliseconds. */
const typingPause = 900;

/** Returns the hint for a phone number that looks wrong. The hint goes away as soon as the number looks right. */
export function usePhoneHint(typed: string | undefined, settings: Phone): string | undefined {
  const [atLastPause, setAtLastPause] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setAtLastPause(typed), typingPause);
    return () => clearTimeout(timer);
  }, [typed]);

  const looksWrong = (number?: string) => number?.trim() && !looksLikePhoneNumber(number, settings);
  return looksWrong(typed) && looksWrong(atLastPause) ? settings.hint : undefined;
}
