import type { Browser, Page } from "@playwright/test";
import { phone, readyIslands } from "../e2e/support/weigh.ts";
import { interleaved, median, type Part, report } from "./report.ts";

type Steps = Record<string, (page: Page) => Promise<unknown>>;

const tap = (name: string) => (page: Page) => page.getByRole("button", { name, exact: true }).first().tap();

const journeys: Record<string, Steps> = {
  "/": {
    "open a question": (page) => page.locator("summary").nth(2).tap(),
    "next slide": (page) => page.getByLabel("Next slide").tap(),
    "open the menu": tap("Menu"),
  },
  "/gallery": {
    "open a photo": (page) => page.locator(".photos a").first().tap(),
    "next photo": (page) => page.keyboard.press("ArrowRight"),
    "close the photo": tap("Close"),
    "open a video": (page) => page.locator(".videos a").first().tap(),
    "close the video": tap("Close"),
  },
  "/contact": {
    "type a name": (page) => page.locator("#name").pressSequentially("Sample Guest", { delay: 100 }),
    "type an address": (page) => page.locator("#email").pressSequentially("guest@example.com", { delay: 100 }),
    "send the form": tap("Send Message"),
  },
};

/** Returns the slowest event of each step, from input to the next paint. The browser reports none under 16 ms. */
async function walk(browser: Browser, url: string, steps: Steps): Promise<number[]> {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "networkidle" });
  await readyIslands(page);
  await page.waitForLoadState("networkidle");
  const events = await page.evaluateHandle(() => {
    const seen: PerformanceEntry[] = [];
    const init = { type: "event", durationThreshold: 16 };
    new PerformanceObserver((list) => seen.push(...list.getEntries())).observe(init);
    return seen as (PerformanceEntry & { interactionId: number })[];
  });
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const durations: number[] = [];
  for (const step of Object.values(steps)) {
    await step(page);
    await page.waitForTimeout(1200); // a visitor's pause, in which animations end
    durations.push(
      await events.evaluate((seen) => Math.max(16, ...seen.splice(0).map((e) => (e.interactionId ? e.duration : 0)))),
    );
  }
  await context.close();
  return durations;
}

export const interactions: Part = async ({ camp, browser }) => {
  const pages = Object.entries(journeys);
  const runs = await interleaved(
    5,
    pages.map(
      ([path, steps]) =>
        () =>
          walk(browser, camp.url + path, steps),
    ),
  );
  const rows = pages.flatMap(([, steps], page) =>
    Object.keys(steps).map((name, step) => [
      name,
      { ms: median((runs[page] ?? []).map((run) => run[step] ?? Number.NaN)) },
    ]),
  );
  report("Interactions on a phone with the CPU slowed 4×, median of 5", Object.fromEntries(rows));
};
