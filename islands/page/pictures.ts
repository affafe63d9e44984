import { isMediaDeleted, waitForRetry } from "../runtime/network.ts";

/**
 * A browser never asks again for a picture that failed, and one that the owner has deleted should leave the page.
 * The lightbox looks after its own slides, and the gallery's grid closes its own gaps.
 */
export function retryFailedPictures(): void {
  const failures = new WeakMap<HTMLImageElement, number>();

  async function retry(image: HTMLImageElement) {
    const count = (failures.get(image) ?? 0) + 1;
    failures.set(image, count);
    const retried = waitForRetry(count);
    if (count === 1 && !image.closest(".photo, dialog") && (await isMediaDeleted(image.src))) {
      (image.closest(".album li") ?? image.closest("picture"))?.toggleAttribute("hidden", true);
      return;
    }
    await retried;
    // Setting it, even to the same value, starts a new request.
    if (hasFailed(image)) image.setAttribute("src", image.getAttribute("src") ?? "");
  }

  for (const image of document.images) {
    if (hasFailed(image)) retry(image);
  }
  const onError = ({ target }: Event) => {
    if (target instanceof HTMLImageElement && !target.matches(".pswp__img")) retry(target);
  };
  // The event does not bubble.
  document.addEventListener("error", onError, { capture: true });
}

const hasFailed = (image: HTMLImageElement) => image.isConnected && image.complete && !image.naturalWidth;
