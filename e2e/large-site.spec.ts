// The pages hold whatever an owner puts in them.
import { type Camp, launchCamp } from "./support/camp.ts";
import { largeSite } from "./support/large-site.ts";
import { test as base, expect, readyIsland } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";

const test = base.extend<object, { largeCamp: Camp }>({
  largeCamp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const camp = await launchCamp(largeSite);
      await use(camp);
      await camp.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ largeCamp }, use) => use(largeCamp.url),
});
test.use({ reducedMotion: "reduce" });

/** A phone at 200%, phones upright and sideways, and desktops. */
const screens = "195x422 320x568 375x553 390x844 844x390 1024x700 1344x800 1440x900".split(" ").map((size) => {
  const [width, height] = size.split("x").map(Number);
  return { width, height };
});

/** Whether a tap on the middle of an element, where it is now, would reach it. */
const isTappable = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

for (const path of ["/", "/hi", "/rates", "/tent-facilities", "/fr/gallery?album=food", "/contact"]) {
  test(`${path} is valid and accessible, and nothing is cut off`, async ({ page }) => {
    expect(await htmlViolations(await (await page.goto(path)).text())).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
    for (const screen of screens) {
      await page.setViewportSize(screen);
      const [spare, brand, header] = await page.evaluate(() => [
        document.documentElement.clientWidth - document.documentElement.scrollWidth,
        ...[".brand span", ".header"].map((part) => document.querySelector(part).getBoundingClientRect().bottom),
      ]);
      expect(spare, `at ${screen.width}`).toBe(0);
      expect(brand, `at ${screen.width}`).toBeLessThanOrEqual(header);
    }
  });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("every link of the menu is reachable, and Contact and Book Now never give way", async ({ page }) => {
      for (const screen of screens.slice(1)) {
        await page.setViewportSize(screen);
        await page.goto("/privacy-policy");
        await page.locator(screen.width < 1024 ? "#menu-toggle" : ".menu__more summary").click();
        for (const name of ["Contact", "Book Now"]) {
          const link = page.locator("header").getByRole("link", { name }).first();
          expect(await isTappable(link), `${name} at ${screen.width}`).toBe(true);
        }
        const links = page.locator("header nav").getByRole("link");
        await expect(links).toHaveCount(13);
        for (const link of await links.all()) {
          await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
          expect(await isTappable(link), `${await link.textContent()} at ${screen.width}`).toBe(true);
        }
      }
    });
  });
}

test("Home's first screen has the slides' controls, and Book Now lands on a platform", async ({ page }) => {
  for (const screen of screens.slice(1)) {
    await page.setViewportSize(screen);
    await page.goto("/");
    for (const part of [".hero__pause", "#slide-1 .button"]) {
      expect(await isTappable(page.locator(part)), `${part} at ${screen.width}`).toBe(true);
    }
    await page.goto("/#booking-sites");
    await expect.poll(() => isTappable(page.locator(".platforms a").first()), `at ${screen.width}`).toBe(true);
  }
});

test("what a guest was looking at goes with them", async ({ page }) => {
  await page.goto("/tent-facilities/deluxe-swiss-tent");
  await page.locator("header > .button").click();
  await page.locator(".language-switch summary").click();
  await page.locator(".language-switch").getByRole("link", { name: "हिन्दी" }).click();
  await expect(page).toHaveURL("/hi?tent=deluxe-swiss-tent#booking-sites");
  await page.locator(".direct a[href*=contact]").click();
  await expect(page.locator("#tent")).toHaveValue("Deluxe Swiss Tent");
});

test("an album is an address, and its lightbox stays inside it", async ({ page }) => {
  await page.goto("/gallery");
  await page.getByRole("link", { name: "Tents and verandas" }).click();
  await page.waitForURL(/album=/);
  const gallery = await readyIsland(page, "gallery");
  await expect(gallery.locator("[data-part=photo]")).toHaveCount(2);
  await gallery.locator("[data-part=photo]").first().click();
  await expect(page.locator("[data-lightbox=thumbnails] button")).toHaveCount(2);
  await expect(page).toHaveURL(/album=tents-and-verandas#photo-/);
});

base("the sample's tariff is one sheet of A4, in each language", async ({ page }) => {
  for (const path of ["/rates", "/hi/rates"]) {
    await page.goto(path);
    expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g), path).toHaveLength(1);
  }
});
