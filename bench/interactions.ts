// This benchmark measures how quickly the pages respond to taps and typing on a slow phone.
import type { Browser, Page } from "@playwright/test";
import { phone } from "../e2e/support/phone.ts";
import { readyIslands } from "../e2e/support/weigh.ts";
import { interleaved, median, type Part, report } from "./report.ts";

type Steps = Record<string, (page: Page) => Promise<unknown>>;

/**
 * Scrolls to an element, waits, and presses it for as long as a finger would. Playwright's own tap is not used, because
 * it lifts at once and adds event listeners.
 */
const tap = (selector: string) => async (page: Page) => {
  const target = page.locator(`${selector}:visible`).first();
  const point = await target.evaluate((element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const devtools = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await page.waitForTimeout(80);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
};

const type = (selector: string, text: string) => (page: Page) =>
  page.locator(selector).pressSequentially(text, { delay: 100 });

const stepsByPath: Record<string, Steps> = {
  "/": {
    "next slide": tap("[data-part=next]"),
    "open a question": tap(".faq details:not([open]) summary"),
    "open the menu": tap(".header__toggle"),
  },
  "/gallery": {
    "open a photo": tap(".photos a"),
    "next photo": (page) => page.keyboard.press("ArrowRight"),
    "close the photo": tap("dialog [aria-label=Close]"),
    "open a video": tap(".videos a"),
    "close the video": tap("dialog [aria-label=Close]"),
  },
  "/contact": {
    "type a name": type("#name", "Sample Guest"),
    "type an address": type("#email", "guest@example.com"),
    "send the form": tap("[data-part=send]"),
  },
};

/**
 * Returns the duration of each step's slowest event, from the input to the next paint. The browser does not report
 * events under 16 ms, so 16 is the smallest result.
 */
async function measureSteps(browser: Browser, url: string, steps: Steps): Promise<number[]> {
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
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const durations: number[] = [];
  for (const step of Object.values(steps)) {
    await step(page);
    // A visitor pauses between steps, and the animations end in that time.
    await page.waitForTimeout(1200);
    const slowest = await events.evaluate((seen) => {
      const interactions = seen.splice(0).filter((event) => event.interactionId);
      return Math.max(16, ...interactions.map((event) => event.duration));
    });
    durations.push(slowest);
  }
  await context.close();
  return durations;
}

export const interactions: Part = async ({ camp, browser }) => {
  const pages = Object.entries(stepsByPath);
  const measurements = pages.map(([path, steps]) => {
    return () => measureSteps(browser, camp.url + path, steps);
  });
  const runsByPage = await interleaved(5, measurements);

  const rows: Record<string, { ms: number }> = {};
  for (const [pageIndex, [, steps]] of pages.entries()) {
    const runs = runsByPage[pageIndex] ?? [];
    for (const [stepIndex, name] of Object.keys(steps).entries()) {
      const durations = runs.map((run) => run[stepIndex] ?? Number.NaN);
      rows[name] = { ms: median(durations) };
    }
  }
  report("Interactions on a phone with the CPU slowed 4×, median of 5", rows);
};
