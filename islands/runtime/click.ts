/** Whether a press on a link is a plain one, and not a wish for a new tab or a download. */
export function isPlainClick(event: Pick<MouseEvent, "ctrlKey" | "metaKey" | "shiftKey" | "altKey">): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

/** What lies beneath a dialog's close button, such as the menu's, must not get the second half of a double tap. */
export function ignoreSecondTap(first: MouseEvent): void {
  if (!first.detail) return;
  function ignore(second: MouseEvent) {
    const isSame = second.timeStamp - first.timeStamp < 700 && Math.hypot(second.x - first.x, second.y - first.y) < 30;
    if (!isSame || (second.target as Element).closest("dialog")) return;
    second.preventDefault();
    second.stopPropagation();
  }
  addEventListener("click", ignore, { capture: true, once: true });
}
