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
