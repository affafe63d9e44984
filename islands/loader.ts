// The only script that a page names. It decides when an island loads; runtime/island.tsx knows how it mounts.

/** Each island's URL, followed by those of its chunks. The build fills it in. */
declare const ISLANDS: Record<string, [string, ...string[]]>;

// A decoded picture is not yet on screen, and an observer reports only after a frame.
const nextFrame = () => within("100%", document.documentElement);

// The first frame takes longest to reach the screen. Not every browser reports it, so the wait has an end.
const firstPaint = () =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, 500);
  });

// A picture that fails must not hold the islands back.
const heroShown = document
  .querySelector<HTMLImageElement>("img[fetchpriority=high]")
  ?.decode()
  .then(nextFrame)
  .then(nextFrame)
  .then(firstPaint)
  .catch(() => {});

Promise.resolve(heroShown).then(() => document.documentElement.toggleAttribute("data-hero-shown", true));

function within(rootMargin: string, root: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin },
    );
    observer.observe(root);
  });
}

function touched(root: HTMLElement): Promise<Event> {
  return new Promise((resolve) => {
    for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, resolve, { once: true });
  });
}

const preloaded = new Set<string>();

/** Asks for all of an island's chunks at once, or each would be found only when its importer has arrived. */
function preload(urls: string[]) {
  for (const href of urls) {
    if (preloaded.has(href)) continue;
    preloaded.add(href);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}

async function load(root: HTMLElement) {
  const urls = ISLANDS[root.dataset.island ?? ""];
  if (!urls) throw new Error("no islands/<name>/index.tsx has this name");
  within("0px", root).then(() => root.toggleAttribute("data-seen", true));
  await Promise.all([heroShown, Promise.race([within(root.dataset.ahead ?? "600px", root), touched(root)])]);
  preload(urls);
  const island: { default: (root: HTMLElement) => void } = await import(urls[0]);
  island.default(root);
}

for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
  load(root).catch((error) => console.error(`The ${root.dataset.island} island did not load:`, error));
}

// A link to a place on the same page would leave the menu open over it.
const menu = document.getElementById("menu");
menu?.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) menu.togglePopover?.(false);
});

if (document.querySelector("[data-not-found]")) console.error("404: there is no page at", location.pathname);
