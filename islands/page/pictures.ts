import { nextRetry } from "../runtime/network.ts";

/** A browser never asks again for a picture that failed. The lightbox looks after its own slides. */
export function retryFailedPictures(): void {
  const failures = new WeakMap<HTMLImageElement, number>();

  async function retry(image: HTMLImageElement) {
    const count = (failures.get(image) ?? 0) + 1;
    failures.set(image, count);
    await nextRetry(count);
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
