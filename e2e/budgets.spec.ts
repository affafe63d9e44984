// The size of each page's HTML needs no browser, so it is tested in handlers/page_size_test.go.
import { withEverything } from "./support/everything.ts";
import { phone } from "./support/phone.ts";
import { expect, test } from "./support/test.ts";
import { hindiPaths, layoutShift, measureDownloads, paths, readyIslands, totalBytes } from "./support/weigh.ts";

test.use(phone);

/** The most bytes of compressed script that a page may load. */
function scriptBudget(path: string): number {
  const pagesWithReact = ["/", "/gallery", "/contact", "/hi", "/hi/contact"];
  if (pagesWithReact.includes(path)) return 78_000;
  const isTentPage = path.endsWith("-tent");
  if (isTentPage) return 6_000;
  return 2_000;
}

for (const path of [...paths, ...hindiPaths]) {
  const isHindi = path.startsWith("/hi");

  test(`${path} keeps to its byte budgets`, async ({ browser, startCamp }) => {
    const camp = await startCamp({ production: true, site: withEverything });
    const { beforeHero, firstView, all } = await measureDownloads(browser, camp.url + path);

    expect(totalBytes(all, "stylesheet"), "the first paint needs no second request").toBe(0);
    const fromOtherHosts = all.filter(({ url }) => !url.startsWith(camp.url));
    expect(fromOtherHosts, "downloads from other hosts").toEqual([]);
    expect(totalBytes(beforeHero, "script"), "bytes of script before the hero picture").toBeLessThanOrEqual(2_000);
    if (path !== "/gallery") expect(totalBytes(firstView), "bytes of the first view").toBeLessThanOrEqual(250_000);
    const loadsHindiFont = all.some(({ url }) => url.includes("devanagari"));
    expect(loadsHindiFont, "the page loads the Hindi font").toBe(isHindi);
    expect(totalBytes(all, "script"), "bytes of script").toBeLessThanOrEqual(scriptBudget(path));
  });

  test(`${path} does not shift when fonts, pictures and scripts come late`, async ({ page }) => {
    let release = () => {};
    const painted = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/\.(woff2|avif|svg)$|\/assets\/(?!loader).*\.js$/, (route) =>
      painted.then(() => route.continue()),
    );
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    release();
    await page.waitForLoadState("load");
    await page.evaluate(() => document.fonts.ready);
    await readyIslands(page);
    expect(await layoutShift(page)).toBe(0);
  });
}

test("a phone gets the portrait crop of the first slide", async ({ page }) => {
  await page.goto("/");
  const hero = page.locator("img[fetchpriority=high]");
  expect(await hero.evaluate((img) => img.currentSrc)).toMatch(/portrait-centre-\d+\.avif$/);
});
