/** Lets what a visitor has chosen, and the place that they are at, go with them to another language. */
export function keepPlaceAcrossLanguages(): void {
  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[hreflang]");
    if (!link || document.querySelector("[data-not-found]")) return;
    const places = [...document.querySelectorAll(":target, main [id]:not(.scene, #showing)")].filter(isInView);
    const named = places.some(({ id }) => location.hash === encodeURI(`#${id}`));
    link.search = location.search;
    link.hash = (!named && scrollY > 0 && places[0]?.id) || location.hash || link.hash;
  });
}

function isInView(place: Element): boolean {
  const { top, height } = place.getBoundingClientRect();
  return height > 0 && top > 0 && top < innerHeight && !place.closest("details:not([open])");
}
