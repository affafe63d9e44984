// This file decides when each island is downloaded. runtime/island.tsx mounts the island after that.
import { isPlainClick } from "../runtime/click.ts";
import { fetchStatus, showOfflineNotice, waitForRetry } from "../runtime/network.ts";
import { afterPaint } from "../runtime/paint.ts";

/** The default export of an island's index.tsx. */
type Mount = (root: HTMLElement) => void;

/** The longest time, in milliseconds, that islands wait for the first large picture of the page (the hero). */
const heroTimeout = 3000;

/** Arranges for each island on the page to be downloaded and mounted when it is needed. */
export function loadIslands(): void {
  // Scripts wait for the hero picture, because they would compete with it on a slow connection. The timeout keeps a
  // stalled picture from blocking them for ever.
  const heroDone = Promise.race([waitForHero().catch(() => {}), sleep(heroTimeout)]);
  for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
    load(root, heroDone);
  }
}

async function load(root: HTMLElement, heroDone: Promise<unknown>) {
  guardLinksWhileOffline(root);
  // `data-visited` lists the fields that had the focus before the island was ready. With that list, the island can
  // tell text that the visitor typed from text that the browser restored.
  root.addEventListener("focusin", ({ target }) => {
    if (!root.hasAttribute("data-ready")) {
      root.dataset.visited = `${root.dataset.visited ?? ""} ${(target as Element).id}`;
    }
  });
  whenNearViewport("0px", root).then(() => root.toggleAttribute("data-seen", true));
  const neededSoon = Promise.all([heroDone, whenNearViewport(root.dataset.ahead ?? "600px", root)]);
  await Promise.race([neededSoon, whenTouched(root), whenLinked(root)]);
  const mount = await download(root);
  mount(root);
}

// Most browsers never request a module again after its download has failed. So each retry uses a new folder name,
// `retry-N`. The server answers with the same files under every such name.
let failuresOnPage = 0;

/** Downloads the island's files, and retries until they arrive. */
async function download(root: HTMLElement): Promise<Mount> {
  const files = (root.dataset.files ?? "").split(" ");
  for (let failures = 1; ; failures++) {
    const folder = failuresOnPage === 0 ? "./" : `./retry-${failuresOnPage}/`;
    try {
      // All files are requested together. Otherwise the browser would discover each chunk only after the file that
      // imports it has arrived.
      const [entry] = await Promise.all(files.map((file) => import(folder + file)));
      return entry.default;
    } catch (error) {
      failuresOnPage++;
      console.error(`The ${root.dataset.island} island did not load:`, error);
      await Promise.race([waitForRetry(failures), whenTouched(root)]);
    }
  }
}

/**
 * Holds back links and form buttons while the island is not ready and the server cannot be reached. A click would
 * otherwise lead to the browser's error page.
 */
function guardLinksWhileOffline(root: HTMLElement) {
  // Without the offline notice, the page could not explain why a click does nothing.
  if (!document.getElementById("offline")) return;
  let isReachable = false;
  root.addEventListener("click", async (event) => {
    const pressed = (event.target as Element).closest<HTMLElement>("a[href^='/']:not([target]), form button");
    if (!pressed || isReachable || root.hasAttribute("data-ready") || !isPlainClick(event)) return;
    event.preventDefault();
    // A phone with a weak signal still reports that it is online, so only a request can tell.
    pressed.toggleAttribute("data-busy", true);
    isReachable = (await fetchStatus(pressed.getAttribute("href") ?? "/healthz")) > 0;
    pressed.removeAttribute("data-busy");
    if (isReachable) pressed.click();
    else showOfflineNotice();
    isReachable = false;
  });
}

/** Resolves when the hero picture is on the screen, or at once if the page has none. */
async function waitForHero() {
  const hero = document.querySelector<HTMLImageElement>("img[fetchpriority=high]");
  if (!hero) return;
  // A decoded picture is not on the screen until a frame has been painted.
  await hero.decode();
  await afterPaint();
  await afterPaint();
  // The first frame takes the longest to reach the screen. Some browsers never report that paint, so this wait has a
  // timeout.
  const reported = new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
  );
  await Promise.race([reported, sleep(500)]);
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves when the island is within `rootMargin` of the viewport. */
function whenNearViewport(rootMargin: string, root: HTMLElement): Promise<void> {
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

/** Resolves when the visitor presses or focuses something in the island. */
function whenTouched(root: HTMLElement): Promise<Event> {
  return new Promise((resolve) => {
    for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, resolve, { once: true });
  });
}

/**
 * Resolves when the URL's hash names an element inside or around the island, or starts with the island's `data-hash`.
 */
function whenLinked(root: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    function check() {
      const prefix = root.dataset.hash;
      const place = document.getElementById(location.hash.slice(1)) ?? document.querySelector(":target");
      if (root.contains(place) || place?.contains(root) || (prefix && location.hash.startsWith(prefix))) resolve();
    }
    check();
    addEventListener("hashchange", check);
  });
}
