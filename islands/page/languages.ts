/** Adds the page's query and the visitor's place on the page to a language link when the link is clicked. */
export function keepPlaceAcrossLanguages(): void {
  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[hreflang]");
    if (!link || document.querySelector("[data-not-found]")) return;
    const places = [...document.querySelectorAll(":target, main [id]:not(.scene, #showing)")].filter(isInView);
    const hashIsInView = places.some(({ id }) => location.hash === encodeURI(`#${id}`));
    link.search = location.search;
    // A visitor who has scrolled away from the place that the hash names goes to the first place in view instead.
    const scrolledTo = !hashIsInView && scrollY > 0 && places[0]?.id;
    link.hash = scrolledTo || location.hash || link.hash;
  });
}

function isInView(place: Element): boolean {
  const { top, height } = place.getBoundingClientRect();
  return height > 0 && top > 0 && top < innerHeight && !place.closest("details:not([open])");
}
