// These tests cover the cases in which layouts often break: a zoomed, sideways or turned screen, and a wide logo.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fill, guest, openForm, outcome, sendButton } from "./support/form.ts";
import { lightbox, photos, png, visitGallery, waitForLightbox } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";
import { paths } from "./support/weigh.ts";

test.use({ reducedMotion: "reduce" });

/** The texts and icons that reach past the screen's edge, or past the box that holds or hides them. */
function clippedContent(page, within = "body") {
  return page.locator(within).evaluate((root) => {
    function isClipped(box, element) {
      for (let parent = element; parent; parent = parent.parentElement) {
        const { overflowX, position, clipPath } = getComputedStyle(parent);
        const edges = parent.getBoundingClientRect();
        const isForScreenReaders = clipPath === "inset(50%)" || (position === "absolute" && edges.width <= 1);
        if (isForScreenReaders) return false;
        const confines = overflowX !== "visible" || parent.matches("body, li, a.button, .bar a, .platforms a");
        const sticksOut = box.left < edges.left - 1 || box.right > edges.right + 1;
        if (confines && sticksOut) return true;
      }
      return false;
    }
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (!text.data.trim() || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
      const range = document.createRange();
      range.selectNode(text);
      if (isClipped(range.getBoundingClientRect(), text.parentElement)) found.push(text.data);
    }
    for (const icon of root.querySelectorAll("svg")) {
      if (!icon.checkVisibility()) continue;
      if (isClipped(icon.getBoundingClientRect(), icon)) found.push(icon.parentElement.outerHTML);
    }
    return found;
  });
}

/** The pictures that are meant to show and have no size. */
function emptyPictures(page) {
  return page.locator("picture").evaluateAll((pictures) => {
    const hasNoSize = (element) => element.clientWidth < 2 || element.clientHeight < 2;
    const shown = pictures.filter((picture) => picture.checkVisibility());
    const empty = shown.filter((picture) => hasNoSize(picture) || hasNoSize(picture.querySelector("img")));
    return empty.map((picture) => picture.outerHTML);
  });
}

for (const path of [...paths, "/nowhere"]) {
  test(`${path} clips nothing at 200% on a phone, and has no picture without a size`, async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/404/);
    await page.goto(path);
    for (const width of [2560, 1440, 1024, 768, 390, 320, 195]) {
      await page.setViewportSize({ width, height: 900 });
      expect(await emptyPictures(page), `at ${width} px`).toEqual([]);
    }
    await page.setViewportSize({ width: 195, height: 422 });
    expect(await clippedContent(page)).toEqual([]);
    await page.getByRole("button", { name: "Menu" }).click();
    expect(await clippedContent(page)).toEqual([]);
  });
}

test("the lightbox, the player, the policy and the form's answer clip nothing at 200% either", async ({ page }) => {
  await page.setViewportSize({ width: 195, height: 422 });
  await visitGallery(page);
  await photos(page).first().click();
  await waitForLightbox(page);
  expect(await clippedContent(page, "dialog")).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(lightbox(page)).toHaveCount(0);
  await (await readyIsland(page, "video")).getByRole("link").first().click();
  expect(await clippedContent(page, "dialog")).toEqual([]);

  await openForm(page);
  await fill(page, guest("Large Print"));
  await sendButton(page).click();
  await expect(outcome(page)).toBeVisible();
  expect(await clippedContent(page, "form")).toEqual([]);
  await page.locator("[data-part=privacy]").click();
  await expect(lightbox(page)).toContainText("Information We Collect");
  expect(await clippedContent(page, "dialog")).toEqual([]);
});

for (const [width, height] of [
  [390, 844],
  [1366, 657],
  [360, 640],
  [390, 664],
  [360, 740],
]) {
  test(`at ${width}×${height}, Book Now shows the direct buttons and all platforms`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    // With a tent's name the card is at its tallest.
    await page.goto("/tent-facilities");
    await page.locator(".tent").getByRole("link", { name: "Book Now" }).first().click();
    await expect.poll(async () => Math.round((await page.locator("#booking-sites").boundingBox()).y)).toBe(80);

    const bar = await page.locator(".bar").boundingBox();
    const wanted = page.locator("#booking-sites").locator(".direct a, .platforms-title, .platforms a");
    const bottoms = await wanted.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().bottom));
    expect(bottoms, "two direct buttons, a title and six platforms").toHaveLength(2 + 1 + 6);
    const lowestBottom = Math.max(...bottoms);
    expect(lowestBottom, "bottom of the last platform").toBeLessThanOrEqual(bar?.y ?? height);
  });
}

test("a slide's button shows on a phone that is held sideways", async ({ page }) => {
  await page.goto("/");
  for (const [width, height] of [
    [844, 390],
    [667, 331],
  ]) {
    await page.setViewportSize({ width, height });
    const bar = await page.locator(".bar").boundingBox();
    for (const button of await page.locator(".hero .button").all()) {
      const bottom = await button.evaluate((element) => element.getBoundingClientRect().bottom);
      expect(bottom, `at ${width}×${height}`).toBeLessThanOrEqual(bar.y);
    }
  }
});

test("a 600×200 logo keeps a readable height in the header", async ({ page, startCamp }) => {
  const camp = await startCamp({ media: (dir) => writeFileSync(join(dir, "images/logo.png"), png(600, 200, 90)) });
  await page.goto(`${camp.url}/privacy-policy`);
  for (const width of [320, 390, 1024, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    const logo = await page.locator("header img").boundingBox();
    expect(logo.height, `height at ${width} px`).toBeGreaterThan(40);
    expect(logo.width / logo.height, `aspect ratio at ${width} px`).toBeCloseTo(3);
  }
  await expect(page.locator("header .brand")).toHaveAccessibleName(/\w/);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`${javaScriptEnabled ? "with" : "without"} JavaScript`, () => {
    test.use({ ...phone, javaScriptEnabled });

    const toggle = (page) => page.getByRole("button", { name: "Menu" });

    test("the open menu holds focus and scrolling, and Book Now closes it every time", async ({ page }) => {
      await page.goto("/");
      const menu = page.locator("#menu");
      for (let time = 0; time < 2; time++) {
        const scrollBefore = await page.evaluate(() => scrollY);
        await toggle(page).tap();
        await expect(toggle(page)).toHaveAttribute("aria-expanded", "true");
        await page.mouse.move(200, 400);
        await page.mouse.wheel(0, 500);
        for (let press = 0; press < 20; press++) {
          await page.keyboard.press("Tab");
          await expect(page.locator(":is(main, footer) :focus")).toHaveCount(0);
        }
        expect(await page.evaluate(() => scrollY)).toBe(scrollBefore);
        await menu.getByRole("link", { name: "Book Now" }).tap();
        await expect(menu).toBeHidden();
        await expect(page.locator("#booking-sites")).toBeInViewport();
      }
      await toggle(page).tap();
      await toggle(page).tap();
      await expect(menu).toBeHidden();
      await expect(page.locator("#booking-sites")).toBeInViewport();
    });

    test("a tablet that is turned with the menu open gets the plain header", async ({ page }) => {
      await page.setViewportSize({ width: 820, height: 1180 });
      await page.goto("/about");
      await toggle(page).tap();
      await page.setViewportSize({ width: 1180, height: 820 });
      await expect(page.locator("h1")).toBeVisible();
      const logo = await page.locator("header .brand").boundingBox();
      const menu = await page.locator("#menu").boundingBox();
      expect(menu.x, "the menu is beside the logo").toBeGreaterThanOrEqual(logo.x + logo.width);
      expect(menu.y + menu.height, "the menu is inside the header").toBeLessThanOrEqual(80);
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a tent's Book Now gives the direct buttons that tent", async ({ page }) => {
    await page.goto("/tent-facilities");
    await page.locator(".tent").getByRole("link", { name: "Book Now" }).nth(1).tap();
    const buttons = page.locator("#booking-sites .direct a");
    await expect(buttons.first()).toHaveAttribute("href", /wa\.me.*Super%20Deluxe%20Swiss%20Tent$/);
    await buttons.last().tap();
    await expect(page.locator("#tent option:checked")).toHaveText("Super Deluxe Swiss Tent");
  });
});

test("the menu opens with Space and closes with Escape", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/about");
  const toggle = page.getByRole("button", { name: "Menu" });
  await toggle.press("Space");
  await page.keyboard.press("Tab");
  await expect(page.locator("#menu").getByRole("link", { name: "Home" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("#menu")).toBeHidden();
  await expect(toggle).toBeFocused();
});
