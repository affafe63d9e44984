import type { Browser, Page } from "@playwright/test";
import { phone } from "./phone.ts";

export const paths = [
  "/",
  "/tent-facilities",
  "/about",
  "/gallery",
  "/contact",
  "/privacy-policy",
  "/tent-facilities/premium-swiss-tent",
  "/plan-your-stay",
  "/rates",
];

/** The heaviest of the Hindi pages. */
export const hindiPaths = ["/hi", "/hi/tent-facilities", "/hi/contact"];

export interface Download {
  url: string;
  type: string;
  /** The body as sent. */
  bytes: number;
}

export const total = (downloads: Download[], type?: string) =>
  downloads.reduce((sum, download) => sum + (!type || download.type === type ? download.bytes : 0), 0);

/** Collects what a page downloads from now on. */
export function downloadsOf(page: Page): Download[] {
  const downloads: Download[] = [];
  page.on("response", (response) => {
    const bytes = Number(response.headers()["content-length"]);
    downloads.push({ url: response.url(), type: response.request().resourceType(), bytes });
  });
  return downloads;
}

/** Scrolls to each island and waits until React has taken it over. */
export async function readyIslands(page: Page) {
  for (const island of await page.locator("[data-island]").all()) {
    await island.evaluate((element) => element.scrollIntoView({ behavior: "instant" }));
    await island.and(page.locator("[data-ready]")).waitFor();
  }
}

/**
 * Visits a page on a phone with an empty cache, holding its hero picture back until all else has come.
 * The first view includes the carousel's second picture, which it fetches unasked.
 */
export async function weigh(browser: Browser, url: string) {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  const downloads = downloadsOf(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/media/**", (route) => released.then(() => route.continue()));

  await page.goto(url, { waitUntil: "domcontentloaded" });
  await page.evaluate(async () => {
    await Promise.all(
      [...document.fonts].filter((font) => font.status === "loading").map((font) => font.loaded.catch(() => {})),
    );
    await new Promise((resolve) => requestIdleCallback(resolve));
  });
  const beforeHero = [...downloads];
  release();

  if ((await page.locator("[data-island=carousel]").count()) > 0) {
    await page.waitForFunction(() => document.querySelector<HTMLImageElement>("#slide-2 img")?.naturalWidth);
  }
  await page.waitForLoadState("networkidle");
  const firstView = [...downloads];
  await readyIslands(page);
  await context.close();
  return { beforeHero, firstView, all: downloads };
}

/** The sum of all layout shifts so far. None is excused, because Chromium takes emulating a phone for recent input. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, shift) => sum + shift.value, 0);
  });
}
