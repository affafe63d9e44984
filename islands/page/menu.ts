/**
 * Makes the menu's link behave like a button: Space toggles the menu, and Escape closes it.
 * Without scripts, the menu opens through the CSS selector `:target`, which adds an entry to the browser's history.
 * This function opens it with the attribute `data-menu` on <html> instead, which adds no entry.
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
    // A click outside an open drop-down list of the header closes that list.
    for (const list of document.querySelectorAll<HTMLDetailsElement>(".header details[open]")) {
      list.open = list.contains(event.target as Element);
    }
    const link = (event.target as Element).closest("a");
    if (link === toggle) event.preventDefault();
    if (link) setOpen(link === toggle && !isOpen());
  });
  document.addEventListener("keydown", (event) => {
    const isEscape = event.key === "Escape";
    // Escape closes an open drop-down list of the header, and puts the focus on the list's button.
    const listButton = isEscape && document.querySelector<HTMLElement>(".header details[open] summary");
    if (listButton) {
      listButton.focus();
      listButton.click();
    }
    const pressed = event.key === " " && event.target === toggle;
    const dismissed = isEscape && isOpen();
    if (!pressed && !dismissed) return;
    event.preventDefault();
    setOpen(!isOpen());
    toggle.focus();
  });
}
