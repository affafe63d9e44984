/**
 * Focuses and scrolls to the place that the server marked with `data-focus`: a problem, a new item, or the field that a
 * link named. `action` is the action of the button that was pressed, such as "remove tents.1".
 */
export function focusMarkedPlace(root: ParentNode, action = ""): void {
  const marked = root.querySelector<HTMLElement>("[data-focus]");
  if (!marked) return;
  // An alert without a list does not say where the problem is, so the first field with a problem is shown.
  const isAlertWithoutList = marked.matches("[role=alert]") && !marked.querySelector("li");
  const problem = isAlertWithoutList ? root.querySelector("[data-problem]") : null;
  const place = problem?.closest(".field, .item, .group") ?? marked;

  // After an item has moved, its button gets the focus, so that the owner can press it again.
  const [verb] = action.split(" ");
  const item = place.closest(".entry") ?? place;
  const sameButton = item.querySelector<HTMLElement>(`:scope > .item__buttons [value^="${verb} "]:enabled`);
  const fields = "input:not([type=hidden]):not([data-hides-path] > *), [data-hides-path] > button, textarea, select";
  const firstField = verb === "remove" ? null : place.querySelector<HTMLElement>(fields);
  const focusTarget = sameButton ?? firstField ?? marked;
  focusTarget.focus({ preventScroll: true });

  const detail = problem ?? sameButton;
  if (detail) {
    detail.scrollIntoView({ block: "center" });
  } else {
    const isTallerThanScreen = place.clientHeight > innerHeight;
    place.scrollIntoView({ block: isTallerThanScreen ? "nearest" : "center" });
  }
}
