/**
 * Without scripts the menu opens as the address's target. This opens it by a mark on <html> instead, which adds
 * nothing to the history, and gives it a button's keys.
 */
export function setUpMenu(): void {
  const toggle = document.getElementById("menu-toggle");
  if (!toggle) return;
  const page = document.documentElement;
  const isOpen = () => page.hasAttribute("data-menu");
  const setOpen = (open: boolean) => {
    page.toggleAttribute("data-menu", open);
    toggle.setAttribute("aria-expanded", String(open));
  };

  // A dialog's close button lies over the menu's, which must not get the second half of a double tap.
  let inDialog: MouseEvent | undefined;
  function ignoreSecondTap(event: MouseEvent) {
    const first = inDialog;
    inDialog = (event.target as Element).closest("dialog") ? event : undefined;
    if (inDialog || !first?.detail || event.timeStamp - first.timeStamp > 700) return;
    if (Math.hypot(event.x - first.x, event.y - first.y) > 30) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", ignoreSecondTap, { capture: true });

  document.addEventListener("click", (event) => {
    for (const list of document.querySelectorAll<HTMLDetailsElement>(".header details[open]")) {
      list.open = list.contains(event.target as Element);
    }
    const link = (event.target as Element).closest("a");
    if (link === toggle) event.preventDefault();
    if (link) setOpen(link === toggle && !isOpen());
  });
  document.addEventListener("keydown", (event) => {
    const pressed = event.key === " " && event.target === toggle;
    const dismissed = event.key === "Escape" && isOpen();
    if (!pressed && !dismissed) return;
    event.preventDefault();
    setOpen(!isOpen());
    toggle.focus();
  });
}
