/** Reports whether a click has no modifier key. With a modifier, the visitor wants a new tab or a download. */
export function isPlainClick(event: Pick<MouseEvent, "ctrlKey" | "metaKey" | "shiftKey" | "altKey">): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

const doubleTapMilliseconds = 700;
const doubleTapPixels = 30;

/**
 * Cancels the second tap of a double tap when the first tap has closed a dialog. The second tap would otherwise press
 * whatever lies beneath the close button, such as the menu's button.
 */
export function ignoreSecondTap(first: MouseEvent): void {
  // `detail` is 0 for a click that was made with the keyboard.
  if (!first.detail) return;
  function ignore(second: MouseEvent) {
    const isSoon = second.timeStamp - first.timeStamp < doubleTapMilliseconds;
    const isNear = Math.hypot(second.x - first.x, second.y - first.y) < doubleTapPixels;
    const isDoubleTap = isSoon && isNear;
    if (!isDoubleTap || (second.target as Element).closest("dialog")) return;
    second.preventDefault();
    second.stopPropagation();
  }
  addEventListener("click", ignore, { capture: true, once: true });
}
