/** Goes to what the screen is about: a mistake, a new item, or the field that a link has named. */
export function focusMarkedPlace(root: ParentNode, pressed = ""): void {
  const marked = root.querySelector<HTMLElement>("[data-focus]");
  if (!marked) return;
  const problem = marked.matches("[role=alert]") && !marked.querySelector("li") && root.querySelector("[data-problem]");
  const place = (problem ? problem.closest(".field, .item, .group") : marked) ?? marked;
  // After a move, the same button can be pressed again.
  const [verb] = pressed.split(" ");
  const again = (place.closest(".entry") ?? place).querySelector<HTMLElement>(
    `:scope > .item__buttons [value^="${verb} "]:enabled`,
  );
  const field =
    verb === "remove" ? null : place.querySelector<HTMLElement>("input:not([type=hidden]), textarea, select");
  (again ?? field ?? marked).focus({ preventScroll: true });
  (problem || again || place).scrollIntoView({
    block: place.clientHeight > innerHeight && !again && !problem ? "nearest" : "center",
  });
}
