import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { fetchFragment } from "../runtime/fragment.ts";
import { setQuery } from "../runtime/history.ts";
import { attribute, findParts, type Html, isTag } from "../runtime/html.ts";

function readPhotos(html: Html) {
  const [grid] = findParts(html, "photos");
  const [progress] = findParts(html, "progress");
  const startsOver = attribute(grid, "data-from") === "0";
  return { cards: grid?.children.filter(isTag) ?? [], progress, startsOver };
}

/** How far to show the gallery: up to a count, or up to the photo of this name. */
export type Extent = { shown: string } | { photo: string };

/** The cards shown so far and the server's latest word on the rest. */
export function usePhotos(html: Html) {
  const [first] = useState(() => readPhotos(html));
  const [photos, setPhotos] = useState(first);
  const [status, setStatus] = useState<"idle" | "loading" | "failed">("idle");
  const busy = useRef(false);

  // A reload, or Back from another page, then shows the same photos. They may have come while the lightbox had a
  // history entry of its own, so the entry beneath gets the count too.
  useEffect(() => {
    if (photos === first) return;
    const noteCount = () => setQuery({ shown: attribute(photos.progress, "data-shown") });
    noteCount();
    addEventListener("popstate", noteCount);
    return () => removeEventListener("popstate", noteCount);
  }, [photos, first]);

  /** Adds cards, taking at least `delay` ms. Once it answers true they are in the DOM. */
  async function show(extent: Extent, delay = 0): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setStatus("loading");
    const pause = new Promise((resolve) => setTimeout(resolve, delay));
    const url = `${attribute(photos.progress, "data-fragment")}&${new URLSearchParams(extent)}`;
    const answer = await fetchFragment(url).catch(() => undefined);
    if (delay) await pause;
    busy.current = false;

    const added = readPhotos(answer?.status === 200 ? answer.html : []);
    if (!added.progress) {
      setStatus("failed");
      return false;
    }
    // When the owner has changed the photos that are shown, the server sends them all again.
    const kept = added.startsOver ? [] : photos.cards;
    flushSync(() => {
      setPhotos({ ...added, cards: [...kept, ...added.cards] });
      setStatus("idle");
    });
    return true;
  }

  return { cards: photos.cards, progress: photos.progress, status, show };
}
