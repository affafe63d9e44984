import { useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { fetchFragment } from "../runtime/fragment.ts";
import { setQuery } from "../runtime/history.ts";
import { attribute, findParts, type Html, isTag } from "../runtime/html.ts";

function readPhotos(html: Html) {
  const [grid] = findParts(html, "photos");
  const [progress] = findParts(html, "progress");
  const [albums] = findParts(html, "albums");
  const startsOver = attribute(grid, "data-from") === "0";
  return { cards: grid?.children.filter(isTag) ?? [], progress, albums, startsOver };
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
  // Only one request runs at a time, because each says which cards the page has. This is the last one in the queue.
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());
  const renewing = useRef<Promise<boolean>>(undefined);

  // The number of photos goes into the address, so that a reload or Back from another page shows the same photos.
  // Photos may arrive while the lightbox has its own history entry, so the number is written again after leaving that
  // entry.
  useEffect(() => {
    if (photos === first) return;
    const noteCount = () =>
      setQuery({
        album: attribute(photos.progress, "data-album") || undefined,
        shown: attribute(photos.progress, "data-shown"),
      });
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
    const hasNewList = attribute(added.progress, "data-list") !== attribute(latest.current.progress, "data-list");
    if (added.cards.length > 0 || hasNewList) latest.current = { ...added, cards: [...kept, ...added.cards] };
    flushSync(() => setPhotos(latest.current));
    return true;
  }, []);

  /** Adds cards without a sign to the visitor. When it resolves to true, the cards are in the DOM. */
  const add = useCallback(
    (extent: Extent, pause?: Promise<unknown>) => {
      const request = lastRequest.current.then(() => fetchMore(extent, pause));
      lastRequest.current = request;
      return request;
    },
    [fetchMore],
  );

  /** Adds cards for the Load More button, which is busy for at least `delay` milliseconds. */
  async function show(extent: Extent, delay: number): Promise<boolean> {
    setStatus("loading");
    const done = await add(extent, new Promise((resolve) => setTimeout(resolve, delay)));
    flushSync(() => setStatus(done ? "idle" : "failed"));
    return done;
  }

  /** Replaces the cards if the owner has changed their photos. It resolves to false if the server gave no answer. */
  const renew = useCallback(() => {
    renewing.current ??= add({ shown: attribute(latest.current.progress, "data-shown") }).finally(() => {
      renewing.current = undefined;
    });
    return renewing.current;
  }, [add]);

  return { cards: photos.cards, progress: photos.progress, albums: photos.albums, status, add, show, renew };
}
