/** A closing drag that is faster than this, in px/s, throws a slide that does not zoom off the screen. */
const throwSpeedThreshold = 5;
/** A closing drag that is at least this fast, in px/s, never zooms back to the thumbnail. */
const zoomSpeedLimit = 700;
/** A picture zooms only if its aspect ratio differs from the thumbnail's by at most this much. */
const ratioTolerance = 0.1;

export interface Thumb {
  visible: boolean;
  /** The width divided by the height of the thumbnail's picture, before any cropping by CSS. */
  ratio: number;
}

export type Motion = "zoom" | "fade" | "throw-up" | "throw-down";

/**
 * Chooses how a slide with the given aspect ratio opens or closes. `velocity` is the speed of a closing drag in px/s,
 * and is positive downwards.
 */
export function chooseMotion(ratio: number, thumb: Thumb | undefined, velocity = 0): Motion {
  const speed = Math.abs(velocity);
  const matchesThumb = thumb?.visible && Math.abs(thumb.ratio - ratio) <= ratioTolerance;
  if (matchesThumb && speed < zoomSpeedLimit) return "zoom";
  if (speed <= throwSpeedThreshold) return "fade";
  return velocity < 0 ? "throw-up" : "throw-down";
}

export function measureThumb(image: HTMLImageElement | undefined): Thumb | undefined {
  if (!image?.naturalWidth) return undefined;
  const box = image.getBoundingClientRect();
  return {
    visible: box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth,
    ratio: image.naturalWidth / image.naturalHeight,
  };
}
