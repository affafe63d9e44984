import { isMediaDeleted, waitForRetry } from "../runtime/network.ts";

/**
 * Loads failed pictures again, because a browser never retries them by itself. A picture that the owner has deleted is
 * hidden instead. The lightbox retries its own slides, and the gallery removes its own deleted photos.
 */
export function retryFailedPictures(): void {
  const failures = new WeakMap<HTMLImageElement, number>();

  async function retry(image: HTMLImageElement) {
    const count = (failures.get(image) ?? 0) + 1;
    failures.set(image, count);
    const retryIsDue = waitForRetry(count);
    const shouldCheckDeletion = count === 1 && !image.closest(".photo, dialog");
    if (shouldCheckDeletion && (await isMediaDeleted(image.src))) {
      const container = image.closest(".album li") ?? image.closest("picture");
      container?.toggleAttribute("hidden", true);
      return;
    }
    await retryIsDue;
    // Setting `src` starts a new request, even when the value stays the same.
    if (hasFailed(image)) image.setAttribute("src", image.getAttribute("src") ?? "");
  }

  for (const image of document.images) {
    if (hasFailed(image)) retry(image);
  }
  const onError = ({ target }: Event) => {
    if (target instanceof HTMLImageElement && !target.matches(".pswp__img")) retry(target);
  };
  // The error event does not bubble, so the last argument makes the listener capture it.
  document.addEventListener("error", onError, true);
}

const hasFailed = (image: HTMLImageElement) => image.isConnected && image.complete && !image.naturalWidth;
