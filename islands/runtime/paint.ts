/**
 * Resolves after the next frame is painted, so that the visitor sees a response to a press before slow work starts.
 * It uses an observer, because an observer first reports just after a frame. A `requestAnimationFrame` callback would
 * run before the frame.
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
