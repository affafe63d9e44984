/**
 * Resolves once the next frame is drawn, so that a press is answered before heavy work starts.
 * An observer first reports just after a frame, whereas an animation frame's callback runs before it.
 */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}
