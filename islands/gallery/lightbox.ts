import type { Plugin } from "../lightbox/handle.ts";
import { hashPlugin } from "../lightbox/hash.ts";
import type { Options } from "../lightbox/lightbox.ts";
import type { Slide } from "../lightbox/slide.ts";
import { allLinks, cardLinks } from "./photoList.ts";
import type { Settings } from "./settings.ts";
import type { Extent } from "./usePhotos.ts";

/** The name in a hash such as #photo-dune.jpg. */
export const hashName = "photo";

/** The most cards that are fetched to reach the photo in the lightbox. One press of Previous can skip a thousand. */
const maxCardsToFollow = 64;

/** The grid of cards under the lightbox. usePhotos.ts describes the functions. */
interface Grid {
  root: HTMLElement;
  settings: Settings;
  add: (extent: Extent) => Promise<boolean>;
  renew: () => Promise<boolean>;
}

/** Returns the options of the gallery's lightbox. `group` has a link for every photo. */
export function lightboxOptions(group: HTMLElement[], grid: Grid): Options {
  const { root, settings } = grid;
  return {
    group,
    title: settings.title,
    caption: (slide) => (slide?.name && !slide.caption ? settings.caption : settings.position),
    fetchGroup: async () => ((await grid.renew()) ? allLinks(root) : undefined),
    // The Load More button is the nearest place to a photo that has no card.
    returnTo: (slide) => cardOf(slide, root) ?? root.querySelector<HTMLElement>("[data-part=more]") ?? undefined,
    plugins: [hashPlugin(hashName), followWithCards(grid)],
  };
}

const cardOf = (slide: Slide, root: HTMLElement) => cardLinks(root).find((link) => link.dataset.file === slide.file);

/**
 * Adds cards up to the photo that is shown, so that closing the lightbox returns to that photo. The lightbox never
 * waits for these cards, so a failure is not shown.
 */
function followWithCards({ root, add }: Grid): Plugin {
  return (lightbox) => {
    let isFetching = false;
    async function follow() {
      const slide = lightbox.slides[lightbox.index];
      if (!slide || isFetching || cardOf(slide, root)) return;
      if (lightbox.index - cardLinks(root).length >= maxCardsToFollow) return;
      isFetching = true;
      await add({ photo: String(slide.file) });
      isFetching = false;
      const hasTurned = slide !== lightbox.slides[lightbox.index];
      if (hasTurned && lightbox.state === "ready") follow();
    }
    lightbox.on("change", follow);
    follow();
  };
}
