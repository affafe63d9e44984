import type { Browser, Page } from "@playwright/test";
import { phone } from "./phone.ts";

/** One page of each kind, in English. */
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
  /** The size of the body as it was sent, which is after compression. */
  bytes: number;
}

/** Adds up the bytes of all downloads, or of those of one type, such as "script". */
export function totalBytes(downloads: Download[], type?: string): number {
  const counted = type ? downloads.filter((download) => download.type === type) : downloads;
  return counted.reduce((sum, download) => sum + download.bytes, 0);
}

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
 * Visits a page on a phone with an empty cache, and returns three lists of downloads:
 * - beforeHero has what comes while the pictures are held back.
 * - firstView has what comes without scrolling. That includes the carousel's second picture.
 * - all also has what the islands further down the page load.
 */
export async function measureDownloads(browser: Browser, url: string) {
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
    const loadingFonts = [...document.fonts].filter((font) => font.status === "loading");
    await Promise.all(loadingFonts.map((font) => font.loaded.catch(() => {})));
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

/**
 * Returns the sum of all layout shifts so far. Shifts after recent input count too, because Chromium treats the
 * emulation of a phone as recent input.
 */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, shift) => sum + shift.value, 0);
  });
}
