import { useEffect, useState } from "react";
import { fetchFragment } from "../runtime/fragment.ts";
import { findParts, type Html } from "../runtime/html.ts";
import { waitForRetry } from "../runtime/network.ts";
import { completeDate, type Fields, hasBegunStay, stayFieldNames } from "./fields.ts";

interface Estimate {
  /** The server's fragment, with the estimate and the hints. */
  estimate: Html;
  /** True while the fragment is still the one for an earlier stay. */
  isStale: boolean;
}

/**
 * Fetches the server's estimate and hints for the stay in the form. A price must not stay beside other dates for long,
 * so a failed request removes the estimate until a retry succeeds.
 */
export function useEstimate(url: string, typed: Fields, page: Html): Estimate {
  const query = stayQuery(typed);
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

/** Returns the query string that describes the stay, or "" if the guest has chosen nothing but a tent. */
function stayQuery(typed: Fields): string {
  const checkin = completeDate(typed.checkin);
  const checkout = completeDate(typed.checkout);
  const stay = { ...typed, checkin, checkout };
  if (!hasBegunStay(stay)) return "";
  // An empty `adults` is sent too. Without it, the server would count the children among the tent's usual guests.
  const names = stayFieldNames.filter((name) => stay[name] || name === "adults");
  return String(new URLSearchParams(names.map((name) => [name, stay[name] ?? ""])));
}

/** Returns empty HTML when the network fails, or when something else answers, such as a Wi-Fi login page. */
async function fetchEstimate(url: string): Promise<Html> {
  const { html } = await fetchFragment(url).catch(() => ({ html: [] }));
  return findParts(html, "estimate").length > 0 ? html : [];
}
