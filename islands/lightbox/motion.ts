const throwSpeedThreshold = 5;
const zoomSpeedLimit = 700;
const ratioTolerance = 0.1;

export interface Thumb {
  visible: boolean;
  /** Width over height of the thumbnail's picture, before any cropping by CSS. */
  ratio: number;
}

export type Motion = "zoom" | "fade" | "throw-up" | "throw-down";

/** How a slide of the given ratio enters or leaves. `velocity` is that of a closing drag, in px/s downwards. */
export function chooseMotion(ratio: number, thumb: Thumb | undefined, velocity = 0): Motion {
  const speed = Math.abs(velocity);
  if (thumb?.visible && Math.abs(thumb.ratio - ratio) <= ratioTolerance && speed < zoomSpeedLimit) return "zoom";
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
