// This benchmark measures the largest contentful paint (LCP) and the layout shift on a slow network.
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { phone } from "../e2e/support/phone.ts";
import { layoutShift, paths, readyIslands } from "../e2e/support/weigh.ts";
import { interleaved, median, type Part, report, round } from "./report.ts";

/** Lighthouse's "slow 4G", applied to the real requests. */
const slow4G = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };

/**
 * With scripts "off", a browser loads every picture at once, which makes "on" look better than it is. "blocked" keeps
 * lazy loading and only refuses the script files, so it is the fair comparison.
 */
type Scripts = "on" | "off" | "blocked";

async function visit(browser: Browser, url: string, options: BrowserContextOptions, scripts: Scripts = "on") {
  const context = await browser.newContext({ ...options, javaScriptEnabled: scripts !== "off" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slow4G);
  if (scripts === "blocked") await devtools.send("Network.setBlockedURLs", { urls: ["*.js"] });
  await page.goto(url, { waitUntil: "networkidle" });
  const lcp = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "largest-contentful-paint", buffered: true });
    return observer.takeRecords().at(-1)?.startTime ?? Number.NaN;
  });
  if (scripts === "on") await readyIslands(page);
  const shift = await layoutShift(page);
  await context.close();
  return { lcp, shift };
}

export const paint: Part = async ({ camp, browser }) => {
  const lcp = (scripts: Scripts) => async () => (await visit(browser, camp.url, phone, scripts)).lcp;
  const runs = await interleaved(7, [lcp("on"), lcp("off"), lcp("blocked")]);
  const [on = 0, off = 0, blocked = 0] = runs.map(median);
  report("Home's LCP on slow 4G, median of 7", {
    "scripts on": { ms: round(on) },
    "scripts off": { ms: round(off), "on ÷ this": round(on / off, 2) },
    "scripts blocked": { ms: round(blocked), "on ÷ this": round(on / blocked, 2) },
  });

  const rows: Record<string, Record<string, number>> = {};
  for (const path of paths) {
    rows[path] = {
      "390 px": (await visit(browser, camp.url + path, phone)).shift,
      "1440 px": (await visit(browser, camp.url + path, { viewport: { width: 1440, height: 900 } })).shift,
    };
  }
  report("Layout shift on slow 4G, until every island is ready", rows);
};
