import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { fetchFragment } from "../runtime/fragment.ts";
import { attribute, findParts, type Html } from "../runtime/html.ts";

function readPhotos(html: Html) {
  const [grid] = findParts(html, "photos");
  const [progress] = findParts(html, "progress");
  return { cards: grid?.children ?? [], progress };
}

/** The cards shown so far and the server's latest word on the rest. */
export function usePhotos(html: Html) {
  const [photos, setPhotos] = useState(() => readPhotos(html));
  const [status, setStatus] = useState<"idle" | "loading" | "failed">("idle");
  const busy = useRef(false);

  /** Adds cards until `count` are shown, taking at least `delay` ms. Once it answers true they are in the DOM. */
  async function showUpTo(count: number, delay = 0): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setStatus("loading");
    const pause = new Promise((resolve) => setTimeout(resolve, delay));
    const url = `${attribute(photos.progress, "data-fragment")}&shown=${count}`;
    const answer = await fetchFragment(url).catch(() => undefined);
    if (delay) await pause;
    busy.current = false;

    const added = readPhotos(answer?.status === 200 ? answer.html : []);
    if (!added.progress) {
      setStatus("failed");
      return false;
    }
    flushSync(() => {
      setPhotos({ cards: [...photos.cards, ...added.cards], progress: added.progress });
      setStatus("idle");
    });
    // A reload, or Back from another page, then shows the same photos.
    const address = new URL(location.href);
    address.searchParams.set("shown", attribute(added.progress, "data-shown"));
    history.replaceState(history.state, "", address);
    return true;
  }

  return { ...photos, status, showUpTo };
}
