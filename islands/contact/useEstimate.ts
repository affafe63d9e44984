import { useEffect, useState } from "react";
import { fetchFragment } from "../runtime/fragment.ts";
import { findParts, type Html } from "../runtime/html.ts";
import { waitForRetry } from "../runtime/network.ts";
import { completeDate, type Fields, nonEmptyFields, stayFieldNames } from "./fields.ts";

/**
 * The server's hints and estimate for the stay that is typed. `isStale` is true while they answer an earlier one.
 * A figure must never stand beside other dates for long, so a failure takes it away until a retry succeeds.
 */
export function useEstimate(url: string, typed: Fields, page: Html): { estimate: Html; isStale: boolean } {
  const whole = nonEmptyFields({
    ...typed,
    checkin: completeDate(typed.checkin),
    checkout: completeDate(typed.checkout),
  });
  const stay = stayFieldNames.flatMap((name) => (whole[name] ? [[name, whole[name]]] : []));
  const query = stay.some(([name]) => name !== "tent") ? String(new URLSearchParams(stay)) : "";
  const [answer, setAnswer] = useState({ query, html: page });

  useEffect(() => {
    let isWanted = true;
    async function ask() {
      for (let failures = 1; isWanted; failures++) {
        const html = await fetchEstimate(`${url}?${query}`);
        if (isWanted) setAnswer({ query, html });
        if (html.length > 0) return;
        await waitForRetry(failures);
      }
    }
    if (query) ask();
    else setAnswer({ query, html: [] });
    return () => {
      isWanted = false;
    };
  }, [url, query]);

  return { estimate: query ? answer.html : [], isStale: query !== "" && answer.query !== query };
}

/** Empty when the network fails, or when something else answers, such as a hotel Wi-Fi's login page. */
async function fetchEstimate(url: string): Promise<Html> {
  const { html } = await fetchFragment(url).catch(() => ({ html: [] }));
  return findParts(html, "estimate").length > 0 ? html : [];
}
