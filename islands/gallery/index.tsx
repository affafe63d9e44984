// The gallery island shows the grid of photos. It loads more photos on request, opens them in the lightbox, and opens
// the photo that a shared link (#photo-FILE or #photo-N) names. Start reading at `Gallery`. usePhotos.ts fetches the
// photos, and card.tsx shows one of them.
import loaderCircle from "lucide-static/icons/loader-circle.svg";
import { type MouseEvent, useEffect, useEffectEvent } from "react";
import { hashKey, hashPlugin, keyIndex, positionIndex } from "../lightbox/hash.ts";
import type { Options } from "../lightbox/lightbox.ts";
import { openLightbox, openOrFollow } from "../lightbox/open.ts";
import type { Slide } from "../lightbox/slide.ts";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, optional, type Parts, render, type Tag } from "../runtime/html.ts";
import { Icon } from "../runtime/icon.tsx";
import { type IslandProps, island } from "../runtime/island.tsx";
import { showOfflineNotice } from "../runtime/network.ts";
import { Card } from "./card.tsx";
import type { Settings } from "./settings.ts";
import { usePhotos } from "./usePhotos.ts";

const minimumSpinnerTime = 500;
const hashName = "photo";

const fileOf = (card: Tag) => attribute(findParts([card], "photo")[0], "data-file");

/** Chooses the format of the line that gives a photo's position. A photo with the owner's caption has no such line. */
function captionFormat(slide: Slide | undefined, settings: Settings): string {
  if (slide?.caption) return "";
  return slide?.name ? settings.caption : settings.position;
}

function Gallery({ html, root, settings }: IslandProps<Settings>) {
  const { cards, progress, status, show, renew } = usePhotos(html);
  const isEmpty = cards.length === 0;
  const links = () => [...root.querySelectorAll<HTMLAnchorElement>("[data-part=photo]")];
  // The lightbox keeps its options across renders, so they read the current numbers from the DOM.
  const readData = (selector: string, name: string) => root.querySelector<HTMLElement>(selector)?.dataset[name] ?? "";
  const lightboxOptions = (): Options => ({
    group: links(),
    title: settings.title,
    caption: (slide) => captionFormat(slide, settings),
    total: () => Number(readData("[data-part=progress]", "total")),
    async fetchGroup(more) {
      const arrived = await (more ? show({ shown: readData("[data-part=more]", "next") }) : renew());
      return arrived ? links() : undefined;
    },
    plugins: [hashPlugin(hashName)],
  });

  function onPhotoClick(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || !isPlainClick(event)) return;
    event.preventDefault();
    openOrFollow(link, lightboxOptions());
  }

  async function onMoreClick(event: MouseEvent<HTMLElement>) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    const known = new Set(links());
    const arrived = await show({ shown: event.currentTarget.dataset.next ?? "" }, minimumSpinnerTime);
    if (!arrived) return;
    // The focus moves to the first new photo, so that a keyboard user continues from there.
    const lastKnown = links().findLastIndex((link) => known.has(link));
    links()[lastKnown + 1]?.focus();
  }

  function linkTo(key: string) {
    const files = links().map((link) => link.dataset.file);
    const index = keyIndex(key, files);
    return index === undefined ? undefined : links()[index];
  }

  /** Opens the photo that the URL's hash names, after fetching its card if necessary. */
  const followHash = useEffectEvent(async () => {
    // The visitor may press Forward while the lightbox that Back closed is still closing.
    const closing = document.querySelector(".lightbox[data-state=closing]");
    if (closing && location.hash) {
      await new Promise((resolve) => closing.addEventListener("lightbox:destroyed", resolve));
    }
    const key = hashKey(hashName, location.hash);
    if (!key || isEmpty || document.querySelector("dialog[open]")) return;

    const index = positionIndex(key);
    if (index !== undefined && index >= Number(attribute(progress, "data-total"))) return;
    if (!linkTo(key)) await show(index === undefined ? { photo: key } : { shown: key });
    const link = linkTo(key);
    if (!link) return;
    link.scrollIntoView({ block: "nearest", behavior: "instant" });
    await openLightbox(link, lightboxOptions());
  });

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

  if (!progress) return render(html);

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
    photos: () => ({
      onClick: onPhotoClick,
      children: cards.map((card) => (
        <Card key={fileOf(card)} tag={card} notFound={settings.imageNotFound} renew={renew} />
      )),
    }),
    progress: () => ({ ...progress.props, children: render(progress.children, progressParts) }),
  });
}

export default island(Gallery);
