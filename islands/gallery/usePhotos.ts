import { useCallback, useEffect, useRef, useState } from "react";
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

/** Says how much of the gallery to show: a number of photos, or all photos up to the one with this file name. */
export type Extent = { shown: string } | { photo: string };

/**
 * Holds the cards that are shown, and fetches more. `progress` is the element in which the server last said how many
 * photos are shown and how many exist.
 */
export function usePhotos(html: Html) {
  const [first] = useState(() => readPhotos(html));
  const [photos, setPhotos] = useState(first);
  const [status, setStatus] = useState<"idle" | "loading" | "failed">("idle");
  // The lightbox keeps the functions of the render that opened it, so they read the newest photos from a ref.
  const latest = useRef(first);
  // Only one request runs at a time: `show` and `renew` each wait for the other's promise.
  const adding = useRef<Promise<boolean>>(undefined);
  const renewing = useRef<Promise<boolean>>(undefined);

  // The number of photos goes into the address, so that a reload or Back from another page shows the same photos.
  // Photos may arrive while the lightbox has its own history entry, so the number is written again after leaving that
  // entry.
  useEffect(() => {
    if (photos === first) return;
    const noteCount = () => setQuery({ shown: attribute(photos.progress, "data-shown") });
    noteCount();
    addEventListener("popstate", noteCount);
    return () => removeEventListener("popstate", noteCount);
  }, [photos, first]);

  const fetchMore = useCallback(async (extent: Extent, pause?: Promise<unknown>): Promise<boolean> => {
    const url = `${attribute(latest.current.progress, "data-fragment")}&${new URLSearchParams(extent)}`;
    const answer = await fetchFragment(url).catch(() => undefined);
    await pause;
    const added = readPhotos(answer?.status === 200 ? answer.html : []);
    if (!added.progress) return false;
    // When the owner has changed the photos that are shown, the server sends them all again.
    const kept = added.startsOver ? [] : latest.current.cards;
    if (added.cards.length > 0) latest.current = { ...added, cards: [...kept, ...added.cards] };
    flushSync(() => setPhotos(latest.current));
    return true;
  }, []);

  /** Adds cards, and takes at least `delay` milliseconds. When it resolves to true, the cards are in the DOM. */
  async function show(extent: Extent, delay = 0): Promise<boolean> {
    if (adding.current) return false;
    setStatus("loading");
    const pause = delay ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    adding.current = Promise.resolve(renewing.current).then(() => fetchMore(extent, pause));
    const done = await adding.current;
    adding.current = undefined;
    flushSync(() => setStatus(done ? "idle" : "failed"));
    return done;
  }

  /** Replaces the cards if the owner has changed their photos. A failure is not shown to the visitor. */
  const renew = useCallback(() => {
    renewing.current ??= Promise.resolve(adding.current)
      .then(() => fetchMore({ shown: attribute(latest.current.progress, "data-shown") }))
      .finally(() => {
        renewing.current = undefined;
      });
    return renewing.current;
  }, [fetchMore]);

  return { cards: photos.cards, progress: photos.progress, status, show, renew };
}
