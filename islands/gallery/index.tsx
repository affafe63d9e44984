import loaderCircle from "lucide-static/icons/loader-circle.svg";
import { type MouseEvent, useEffect, useEffectEvent } from "react";
import { hashIndex, hashPlugin } from "../lightbox/hash.ts";
import { isPlainClick, openLightbox } from "../lightbox/open.ts";
import { attribute, type Parts, render } from "../runtime/html.ts";
import { Icon } from "../runtime/icon.tsx";
import { type IslandProps, island } from "../runtime/island.tsx";
import { Card } from "./card.tsx";
import { usePhotos } from "./usePhotos.ts";

const loadingTime = 500;
const hashName = "photo";

function Gallery({ html, root }: IslandProps) {
  const { cards, progress, status, showUpTo } = usePhotos(html);
  const { title, caption, imageNotFound = "", loadFailed } = root.dataset;
  const total = Number(attribute(progress, "data-total"));
  const links = () => [...root.querySelectorAll<HTMLAnchorElement>("[data-part=photo]")];

  function open(link: HTMLAnchorElement) {
    return openLightbox(link, { group: links(), title, caption, plugins: [hashPlugin(hashName)] });
  }

  function onPhotoClick(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || !isPlainClick(event)) return;
    event.preventDefault();
    open(link).catch(() => location.assign(link.href));
  }

  async function onMoreClick(event: MouseEvent<HTMLElement>) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    const first = links().length;
    if (await showUpTo(Number(event.currentTarget.dataset.next), loadingTime)) links()[first]?.focus();
  }

  const followHash = useEffectEvent(async () => {
    // Forward may be pressed while the lightbox that Back closed is still on its way out.
    const closing = document.querySelector(".lightbox[data-state=closing]");
    if (closing && location.hash) await new Promise((gone) => closing.addEventListener("lightbox:destroyed", gone));
    const index = hashIndex(hashName, location.hash);
    if (index === undefined || index >= total || document.querySelector("dialog[open]")) return;
    if (index >= links().length && !(await showUpTo(index + 1))) return;
    const link = links()[index];
    if (!link) return;
    link.scrollIntoView({ block: "nearest", behavior: "instant" });
    await open(link);
  });

  useEffect(() => {
    if (total === 0) console.warn("No gallery images found in manifest");
  }, [total]);

  useEffect(() => {
    const follow = () => followHash().catch((error) => console.error("The lightbox did not open:", error));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const progressParts: Parts = {
    more: (_index, _tag, children) => ({
      onClick: onMoreClick,
      "aria-disabled": status === "loading" || undefined,
      children: (
        <>
          {status === "loading" && <Icon svg={loaderCircle} className="spinner" />}
          {children}
        </>
      ),
    }),
    failure: () => ({ children: status === "failed" ? loadFailed : undefined }),
  };

  return render(html, {
    photos: () => ({
      onClick: onPhotoClick,
      children: cards.map((card, i) =>
        typeof card === "string" ? card : <Card key={i} tag={card} notFound={imageNotFound} />,
      ),
    }),
    progress: () => ({ ...progress?.props, children: render(progress?.children ?? [], progressParts) }),
  });
}

export default island(Gallery);
