// The gallery island shows the grid of photos. It loads more photos on request, opens them in the lightbox, and opens
// the photo that a shared link (#photo-FILE or #photo-N) names. Start reading at `Gallery`. usePhotos.ts fetches the
// cards, and card.tsx shows one of them. photoList.ts knows the photos that have no card yet, and lightbox.ts gives
// them all to the lightbox.
import loaderCircle from "lucide-static/icons/loader-circle.svg";
import { type MouseEvent, useEffect, useEffectEvent, useState } from "react";
import { hashKey, keyIndex, positionIndex } from "../lightbox/hash.ts";
import { openLightbox, openOrFollow } from "../lightbox/open.ts";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, optional, type Parts, render, type Tag } from "../runtime/html.ts";
import { Icon } from "../runtime/icon.tsx";
import { type IslandProps, island } from "../runtime/island.tsx";
import { fetchStatus, showOfflineNotice } from "../runtime/network.ts";
import { Card } from "./card.tsx";
import { hashName, lightboxOptions } from "./lightbox.ts";
import { allLinks, cardLinks } from "./photoList.ts";
import type { Settings } from "./settings.ts";
import { usePhotos } from "./usePhotos.ts";

const minimumSpinnerTime = 500;

const fileOf = (card: Tag) => attribute(findParts([card], "photo")[0], "data-file");

/** Follows the clicked link only if the server can be reached. The browser would otherwise show its error page. */
async function followIfReachable(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  const status = await whileBusy(link, fetchStatus(link.href));
  if (status > 0) location.assign(link.href);
  else showOfflineNotice();
}

/** Marks a link as busy until a promise is settled. */
function whileBusy<T>(link: HTMLElement, work: Promise<T>): Promise<T> {
  link.toggleAttribute("data-busy", true);
  return work.finally(() => link.removeAttribute("data-busy"));
}

function Gallery({ html, root, settings }: IslandProps<Settings>) {
  const { cards, progress, albums, status, add, show, renew } = usePhotos(html);
  const [isPhotoGone, setPhotoGone] = useState(false);
  const isEmpty = cards.length === 0;
  const links = () => cardLinks(root);
  const optionsFor = (group: HTMLElement[]) => lightboxOptions(group, { root, settings, add, renew });

  async function onPhotoClick(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || !isPlainClick(event)) return;
    event.preventDefault();
    const group = await whileBusy(link, allLinks(root));
    if (!group) showOfflineNotice();
    else if (group.includes(link)) openOrFollow(link, optionsFor(group));
  }

  async function onMoreClick(event: MouseEvent<HTMLElement>) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    if (status === "loading") return;
    const known = new Set(links());
    const arrived = await show({ shown: event.currentTarget.dataset.next ?? "" }, minimumSpinnerTime);
    if (!arrived) return;
    // The focus moves to the first new photo, so that a keyboard user continues from there.
    const lastKnown = links().findLastIndex((link) => known.has(link));
    links()[lastKnown + 1]?.focus();
  }

  /** Opens the photo that a key names, and reports whether there is such a photo. It rejects when offline. */
  async function openPhoto(key: string): Promise<boolean> {
    const group = await allLinks(root);
    if (!group) throw new Error("the list of photos did not arrive");
    const files = group.map((link) => link.dataset.file);
    const link = group[keyIndex(key, files) ?? -1];
    if (!link) return false;
    if (root.contains(link)) link.scrollIntoView({ block: "nearest", behavior: "instant" });
    await openLightbox(link, optionsFor(group));
    return true;
  }

  /** Opens the photo that the URL's hash names, or says that it is gone. */
  const followHash = useEffectEvent(async () => {
    // The visitor may press Forward while the lightbox that Back closed is still closing.
    const closing = document.querySelector(".lightbox[data-state=closing]");
    if (closing && location.hash) {
      await new Promise((resolve) => closing.addEventListener("lightbox:destroyed", resolve));
    }
    const key = hashKey(hashName, location.hash);
    if (!key || document.querySelector("dialog[open]")) return;
    setPhotoGone(false);
    if (await openPhoto(key)) return;
    if (!isEmpty) {
      // The photo may be newer than this page.
      if (!(await renew())) throw new Error("the photos did not arrive");
      if (await openPhoto(key)) return;
    }
    const namesFile = positionIndex(key) === undefined;
    if (namesFile && attribute(progress, "data-album")) {
      // A photo that has left this album may still be among all photos.
      location.replace(location.pathname + location.hash);
      return;
    }
    history.replaceState(null, "", location.pathname + location.search);
    setPhotoGone(true);
    root.scrollIntoView({ behavior: "instant" });
  });

  // A list that is not in the page is fetched now, so that the first tap does not wait for it.
  useEffect(() => {
    if (progress) allLinks(root);
  }, [root, progress]);

  useEffect(() => {
    if (isEmpty) console.warn("No gallery images found in manifest");
  }, [isEmpty]);

  useEffect(() => {
    const follow = () =>
      followHash().catch((error) => {
        console.error("The lightbox did not load:", error);
        showOfflineNotice();
      });
    follow();
    // The `online` event retries a shared link that could not be opened while the network was down.
    const events = ["popstate", "online"];
    for (const type of events) addEventListener(type, follow);
    return () => {
      for (const type of events) removeEventListener(type, follow);
    };
  }, []);

  const gone = () => ({ hidden: !isPhotoGone });
  if (!progress) return render(html, { gone });

  const progressParts: Parts = {
    more: optional((_index, _tag, children) => ({
      onClick: onMoreClick,
      "aria-disabled": status === "loading" || undefined,
      children: (
        <>
          {children}
          {status === "loading" && <Icon svg={loaderCircle} className="spinner" />}
        </>
      ),
    })),
    failure: () => ({ children: status === "failed" ? settings.loadFailed : undefined }),
  };

  return render(html, {
    gone,
    // The owner may have renamed or removed the album, so the links are those that came with the newest cards.
    albums: optional(() => (albums ? { onClick: followIfReachable, children: render(albums.children) } : null)),
    photos: () => ({
      onClick: onPhotoClick,
      children: cards.map((card) => (
        <Card
          key={fileOf(card)}
          tag={card}
          notFound={settings.imageNotFound}
          offline={settings.offline}
          renew={renew}
        />
      )),
    }),
    progress: () => ({ ...progress.props, children: render(progress.children, progressParts) }),
  });
}

export default island(Gallery);
