import type { Browser, BrowserContextOptions } from "@playwright/test";
import { layoutShift, paths, phone, readyIslands } from "../e2e/support/weigh.ts";
import { interleaved, median, type Part, report, round } from "./report.ts";

/** Lighthouse's "slow 4G", applied to the real requests. */
const slow4G = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };

async function visit(browser: Browser, url: string, options: BrowserContextOptions) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slow4G);
  await page.goto(url, { waitUntil: "networkidle" });
  const lcp = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "largest-contentful-paint", buffered: true });
    return observer.takeRecords().at(-1)?.startTime ?? Number.NaN;
  });
  if (options.javaScriptEnabled !== false) await readyIslands(page);
  const shift = await layoutShift(page);
  await context.close();
  return { lcp, shift };
}

export const paint: Part = async ({ camp, browser }) => {
  const lcp = (javaScriptEnabled: boolean) => async () =>
    (await visit(browser, camp.url, { ...phone, javaScriptEnabled })).lcp;
  const [on = 0, off = 0] = (await interleaved(7, [lcp(true), lcp(false)])).map(median);
  report("Home's LCP on slow 4G, median of 7", {
    ms: { "scripts on": round(on), "scripts off": round(off), ratio: round(on / off, 3) },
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
