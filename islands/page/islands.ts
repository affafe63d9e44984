// Decides when an island loads; runtime/island.tsx knows how it mounts.
import { isPlainClick } from "../runtime/click.ts";
import { fetchStatus, showOfflineNotice, waitForRetry } from "../runtime/network.ts";
import { afterPaint } from "../runtime/paint.ts";

type Mount = (root: HTMLElement) => void;

const heroTimeout = 3000;

export function loadIslands(): void {
  // Scripts would share a slow connection with the first picture, but one that stalls must not hold them for ever.
  const heroDone = Promise.race([waitForHero().catch(() => {}), sleep(heroTimeout)]);
  for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
    load(root, heroDone).catch((error) => logLoadFailure(root, error));
  }
}

async function load(root: HTMLElement, heroDone: Promise<unknown>) {
  guardLinksWhileOffline(root);
  // An island can then tell what was typed before it came from what the browser has put back.
  root.addEventListener("focusin", ({ target }) => {
    if (!root.hasAttribute("data-ready"))
      root.dataset.visited = `${root.dataset.visited ?? ""} ${(target as Element).id}`;
  });
  whenNearViewport("0px", root).then(() => root.toggleAttribute("data-seen", true));
  const due = Promise.all([heroDone, whenNearViewport(root.dataset.ahead ?? "600px", root)]);
  await Promise.race([due, whenTouched(root), whenLinked(root)]);
  const mount = await download(root);
  mount(root);
}

// Most browsers never ask again for a module that has failed. So after a failure the files come from another folder,
// which the server treats as the same.
let failuresOnPage = 0;

async function download(root: HTMLElement): Promise<Mount> {
  const files = (root.dataset.files ?? "").split(" ");
  for (let failures = 1; ; failures++) {
    const folder = failuresOnPage === 0 ? "./" : `./retry-${failuresOnPage}/`;
    try {
      // All at once, or each chunk would be found only when its importer has arrived.
      const [entry] = await Promise.all(files.map((file) => import(folder + file)));
      return entry.default;
    } catch (error) {
      failuresOnPage++;
      logLoadFailure(root, error);
      await Promise.race([waitForRetry(failures), whenTouched(root)]);
    }
  }
}

function logLoadFailure(root: HTMLElement, error: unknown) {
  console.error(`The ${root.dataset.island} island did not load:`, error);
}

/** Without its island, a photo's link or a form would lead to the browser's error page. */
function guardLinksWhileOffline(root: HTMLElement) {
  // A page without the notice could not say why nothing happens.
  if (!document.getElementById("offline")) return;
  let isReachable = false;
  root.addEventListener("click", async (event) => {
    const pressed = (event.target as Element).closest<HTMLElement>("a[href^='/']:not([target]), form button");
    if (!pressed || isReachable || root.hasAttribute("data-ready") || !isPlainClick(event)) return;
    event.preventDefault();
    // A phone with a weak signal thinks that it is online, so the server is asked.
    pressed.toggleAttribute("data-busy", true);
    isReachable = (await fetchStatus(pressed.getAttribute("href") ?? "/healthz")) > 0;
    pressed.removeAttribute("data-busy");
    if (isReachable) pressed.click();
    else showOfflineNotice();
    isReachable = false;
  });
}

async function waitForHero() {
  const hero = document.querySelector<HTMLImageElement>("img[fetchpriority=high]");
  if (!hero) return;
  // A decoded picture is not yet on screen.
  await hero.decode();
  await afterPaint();
  await afterPaint();
  // The first frame takes longest to reach the screen. Not every browser reports it, so the wait has an end.
  const reported = new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
  );
  await Promise.race([reported, sleep(500)]);
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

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

function whenTouched(root: HTMLElement): Promise<Event> {
  return new Promise((resolve) => {
    for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, resolve, { once: true });
  });
}

/** Resolves when the address names a place in or around the island, or starts with its `data-hash`. */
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
