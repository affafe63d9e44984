/** Whether a press on a link is a plain one, and not a wish for a new tab or a download. */
export function isPlainClick(event: Pick<MouseEvent, "ctrlKey" | "metaKey" | "shiftKey" | "altKey">): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}
