import { expect, freezeClock, readyIsland, test } from "./support/test.ts";

const slides = (page) => page.locator("[data-part=slide]");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openHome(page, url = "/") {
  await freezeClock(page);
  await page.goto(url);
  await readyIsland(page, "carousel");
  await page.locator(".hero__track").waitFor({ state: "attached" });
  await flushReact(page);
}

/** React works in message tasks, which the frozen clock does not stop. This waits for the tasks that are due. */
function flushReact(page) {
  return page.evaluate(async () => {
    for (let turn = 0; turn < 10; turn++) {
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  });
}

/** Returns the number of the only active slide, counted from 1. */
async function activeSlide(page) {
  await flushReact(page);
  const active = await slides(page).evaluateAll((all) => all.map((slide) => slide.hasAttribute("data-active")));
  expect(active.filter(Boolean), "active slides").toHaveLength(1);
  return active.indexOf(true) + 1;
}

async function activeSlideAfter(page, ms) {
  await flushReact(page);
  await page.clock.runFor(ms);
  return activeSlide(page);
}

function withSlides(count) {
  const list = Array.from({ length: count }, (_, i) => `    - title: Scene ${i + 1}\n      image: images/hero-1.jpg\n`);
  return (yaml) => yaml.replace(/^ {2}slides:.*\n(?: {4}.*\n)+/m, `  slides:\n${list.join("")}`);
}

test("slides advance every 5000 ms and wrap around, and an arrow or a dot restarts the wait", async ({ page }) => {
  await openHome(page);
  for (const [from, to] of [
    [1, 2],
    [2, 3],
    [3, 1],
  ]) {
    expect(await activeSlideAfter(page, 4999)).toBe(from);
    expect(await activeSlideAfter(page, 1)).toBe(to);
  }
  await page.clock.runFor(3000);
  await button(page, "Previous slide").click();
  expect(await activeSlide(page)).toBe(3);
  await button(page, "Next slide").click();
  expect(await activeSlide(page)).toBe(1);
  await button(page, "Go to slide 2").click();
  expect(await activeSlideAfter(page, 4999)).toBe(2);

  await expect(page.locator("[data-part=dot][aria-current=true]")).toHaveAccessibleName("Go to slide 2");
  await expect(page.getByRole("region", { name: /./ }).first()).toHaveAttribute("aria-roledescription", "carousel");
  await expect(slides(page).nth(1)).toHaveAccessibleName(/2 of 3/);
  const inert = await slides(page).evaluateAll((all) => all.map((slide) => slide.inert));
  expect(inert, "which slides are inert").toEqual([true, false, true]);
  expect(await activeSlideAfter(page, 1)).toBe(3);
});

test("the fade takes 1000 ms over an opaque slide, also when it is interrupted", async ({ page }) => {
  await openHome(page);
  // Stops the browser's animation clock, so that the test can set each moment of the fade.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const opacitiesAt = (ms) =>
    slides(page).evaluateAll((all, ms) => {
      for (const animation of all.flatMap((slide) => slide.getAnimations())) animation.currentTime = ms;
      return all.map(getComputedStyle).map((style) => (style.visibility === "visible" ? Number(style.opacity) : 0));
    }, ms);
  const partlyVisible = { asymmetricMatch: (opacity) => opacity > 0 && opacity < 1 };
  async function turn(name, to) {
    await button(page, name).click();
    expect(await activeSlide(page)).toBe(to);
  }

  await turn("Next slide", 2);
  expect(await opacitiesAt(0)).toEqual([1, 0, 0]);
  expect(await opacitiesAt(500)).toEqual([1, partlyVisible, 0]);
  await turn("Next slide", 3);
  expect(await opacitiesAt(500)).toEqual([0, 1, partlyVisible]);
  await turn("Previous slide", 2);
  expect((await opacitiesAt(950))[2]).toBe(1);
  expect(await opacitiesAt(1000)).toEqual([0, 1, 0]);

  await turn("Previous slide", 1);
  expect(await opacitiesAt(950)).toEqual([partlyVisible, 1, 0]);
  const layers = await slides(page).evaluateAll((all) => all.map((slide) => getComputedStyle(slide).zIndex));
  expect(Number(layers[0]), "z-index of the slide that fades in").toBeGreaterThan(Number(layers[1]) || 0);
});

test("slides stop when paused, under keyboard focus and in a hidden tab, and skip none afterwards", async ({
  page,
}) => {
  await openHome(page);
  const live = page.locator("[data-part=slides]");
  await expect(live).toHaveAttribute("aria-live", "off");
  await button(page, "Pause slides").click();
  await expect(live).toHaveAttribute("aria-live", "polite");
  expect(await activeSlideAfter(page, 7000)).toBe(1);
  await button(page, "Play slides").click();
  expect(await activeSlideAfter(page, 5000)).toBe(2);

  await page.keyboard.press("Tab");
  expect(await activeSlideAfter(page, 7000)).toBe(2);
  await page.locator("header a").first().focus();
  expect(await activeSlideAfter(page, 5000)).toBe(3);

  const setTabVisibility = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setTabVisibility("hidden");
  expect(await activeSlideAfter(page, 11_000)).toBe(3);
  await setTabVisibility("visible");
  expect(await activeSlideAfter(page, 4999)).toBe(3);
  expect(await activeSlideAfter(page, 1)).toBe(1);
});

test("under reduced motion the slides wait for Play", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openHome(page);
  expect(await activeSlideAfter(page, 7000)).toBe(1);
  await button(page, "Play slides").click();
  expect(await activeSlideAfter(page, 5000)).toBe(2);
});

test("a drag stops the slides and turns one slide, and then they advance again", async ({ page }) => {
  await openHome(page);
  async function drag(from, to, whileHeld = async () => {}) {
    await page.mouse.move(from, 600);
    await page.mouse.down();
    await page.mouse.move(to, 600, { steps: 4 });
    await whileHeld();
    await page.mouse.up();
  }
  await drag(700, 620, async () => expect(await activeSlideAfter(page, 7000)).toBe(1));
  expect(await activeSlideAfter(page, 4999)).toBe(2);
  expect(await activeSlideAfter(page, 1)).toBe(3);
  await drag(100, 1400);
  expect(await activeSlide(page)).toBe(2);
  await drag(700, 700);
  expect(await activeSlide(page)).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a swipe turns the slide, and an upward one scrolls the page", async ({ page }) => {
    await openHome(page);
    const cdp = await page.context().newCDPSession(page);
    async function swipe(dx, dy) {
      for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
        const touchPoints = [{ x: 200 + (dx * step) / 3, y: 550 + (dy * step) / 3 }];
        await cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(120, 0);
    expect(await activeSlide(page)).toBe(3);
    await swipe(60, -240);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await activeSlide(page)).toBe(3);
  });
});

test("the buttons lead to the booking sites below the header, and to the tents", async ({ page }) => {
  await openHome(page);
  const top = () =>
    page.locator("#booking-sites").evaluate((section) => Math.round(section.getBoundingClientRect().top));
  await page.getByRole("link", { name: "Book Your Adventure" }).click();
  await expect.poll(top).toBe(80);
  await button(page, "Go to slide 3").click();
  await page.getByRole("link", { name: "Plan Your Stay", exact: true }).click();
  await expect.poll(top).toBe(80);
  await button(page, "Go to slide 2").click();
  await page.getByRole("link", { name: "Explore Facilities" }).click();
  await expect(page).toHaveURL("/tent-facilities");
});

test("a single slide is visible, although it has no island", async ({ page, startCamp }) => {
  await page.goto((await startCamp({ site: withSlides(1) })).url);
  await expect(page.getByRole("heading", { name: "Scene 1" })).toBeVisible();
});

test("seven slides go round, and their controls fit 320 px", async ({ page, startCamp }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await openHome(page, (await startCamp({ site: withSlides(7) })).url);
  for (const next of [2, 3, 4, 5, 6, 7, 1]) expect(await activeSlideAfter(page, 5000)).toBe(next);
  for (const each of await page.locator(".hero__controls > *").all()) await expect(each).toBeInViewport({ ratio: 1 });
});
