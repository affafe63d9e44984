import { expect, freezeClock, holdScripts, readyIsland, test } from "./support/test.ts";

const finalValues = ["500+", "5+", "34+", "24/7"];

// The window is low, so that the numbers start well below its bottom edge.
test.use({ viewport: { width: 1440, height: 700 } });

const statsIsland = (page) => page.locator("[data-island=stats]");
const numbers = (page) => statsIsland(page).locator("[data-part=number]");

/** What a sighted visitor reads: the text that is not transparent. */
function visibleNumbers(page) {
  return numbers(page).evaluateAll((all) =>
    all.map((number) =>
      [...number.children]
        .filter((child) => child.checkVisibility({ opacityProperty: true }))
        .map((child) => child.textContent)
        .join(""),
    ),
  );
}

/** Scrolls until the numbers are gap pixels below the viewport, and waits until observers have been notified. */
function scrollToGap(page, gap) {
  return statsIsland(page).evaluate(async (element, gap) => {
    scrollBy({ top: element.getBoundingClientRect().top - innerHeight - gap, behavior: "instant" });
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    }
  }, gap);
}

test("the numbers count up once, for 1200 ms, from 100 px below the viewport, and keep their width", async ({
  page,
}) => {
  await freezeClock(page);
  await page.goto("/");
  await expect(statsIsland(page)).toHaveAttribute("data-ready");
  const widths = () => numbers(page).evaluateAll((all) => all.map((number) => number.getBoundingClientRect().width));
  await page.evaluate(() => document.fonts.ready);
  const before = await widths();

  await scrollToGap(page, 103);
  await page.clock.runFor(2000);
  expect(await visibleNumbers(page)).toEqual(["0", "0", "0", "0"]);
  const screenReaderText = await statsIsland(page).ariaSnapshot();
  for (const final of finalValues) expect(screenReaderText).toContain(final);
  expect(screenReaderText).not.toMatch(/\b0\b/);

  await scrollToGap(page, 97);
  await page.clock.runFor(600);
  // The last frame is up to 16 ms old.
  await expect.poll(async () => (await visibleNumbers(page))[0]).toMatch(/^(24[3-9]|250)$/);
  expect(await widths()).toEqual(before);
  await page.clock.runFor(599);
  await expect.poll(() => visibleNumbers(page)).toEqual([expect.stringMatching(/^49\d$/), "4", "33", "23"]);
  await page.clock.runFor(17);
  await expect.poll(() => visibleNumbers(page)).toEqual(finalValues);
  expect(await widths()).toEqual(before);

  await scrollToGap(page, 300);
  await scrollToGap(page, -200);
  await page.clock.runFor(100);
  expect(await visibleNumbers(page)).toEqual(finalValues);
});

test("numbers that were seen before the script came do not go back to 0", async ({ page }) => {
  await freezeClock(page);
  const release = await holdScripts(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await scrollToGap(page, -200);
  await scrollToGap(page, 300);
  release();
  await expect(statsIsland(page)).toHaveAttribute("data-ready");
  expect(await visibleNumbers(page)).toEqual(finalValues);
});

test("reduced motion gets the final values", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await freezeClock(page);
  await page.goto("/");
  await expect(statsIsland(page)).toHaveAttribute("data-ready");
  expect(await visibleNumbers(page)).toEqual(finalValues);
  await readyIsland(page, "stats");
  expect(await visibleNumbers(page)).toEqual(finalValues);
});
