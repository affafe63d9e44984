// These tests check that the layout still works when an owner adds many pages, tents, seasons and languages.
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
const screens = [
  { width: 195, height: 422 },
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 700 },
  { width: 1344, height: 800 },
  { width: 1440, height: 900 },
];
const unzoomedScreens = screens.slice(1);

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
      const { spareWidth, nameBottom, headerBottom } = await page.evaluate(() => ({
        spareWidth: document.documentElement.clientWidth - document.documentElement.scrollWidth,
        nameBottom: document.querySelector(".brand span").getBoundingClientRect().bottom,
        headerBottom: document.querySelector(".header").getBoundingClientRect().bottom,
      }));
      expect(spareWidth, `sideways scroll at ${screen.width} px`).toBe(0);
      expect(nameBottom, `bottom of the camp's name at ${screen.width} px`).toBeLessThanOrEqual(headerBottom);
    }
  });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("every link of the menu is reachable, and Contact and Book Now are always in view", async ({ page }) => {
      for (const screen of unzoomedScreens) {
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
  for (const screen of unzoomedScreens) {
    await page.setViewportSize(screen);
    await page.goto("/");
    for (const part of [".hero__pause", "#slide-1 .button"]) {
      expect(await isTappable(page.locator(part)), `${part} at ${screen.width}`).toBe(true);
    }
    await page.goto("/#booking-sites");
    await expect.poll(() => isTappable(page.locator(".platforms a").first()), `at ${screen.width}`).toBe(true);
  }
});

test("the chosen tent is kept through a change of language, up to the form", async ({ page }) => {
  await page.goto("/tent-facilities/deluxe-swiss-tent");
  await page.locator("header > .button").click();
  await page.locator(".language-switch summary").click();
  await page.locator(".language-switch").getByRole("link", { name: "हिन्दी" }).click();
  await expect(page).toHaveURL("/hi?tent=deluxe-swiss-tent#booking-sites");
  await page.locator(".direct a[href*=contact]").click();
  await expect(page.locator("#tent")).toHaveValue("Deluxe Swiss Tent");
});

test("an album has its own address, and its lightbox shows only its photos", async ({ page }) => {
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
    const pdf = String(await page.pdf({ format: "A4" }));
    expect(pdf.match(/\/Type \/Page\b/g), `sheets of ${path}`).toHaveLength(1);
  }
});

base("the printed tariff leaves out the site notices", async ({ page, startCamp }) => {
  const notices = '$&  - {text: "The road is closed: call us", link: /contact}\n  - {text: Bring warm clothes}\n';
  const camp = await startCamp({ site: (yaml) => yaml.replace("\nnotices:\n", notices) });
  for (const path of ["/rates", "/hi/rates"]) {
    await page.emulateMedia({ media: "screen" });
    await page.goto(camp.url + path);
    await expect(page.getByText("Bring warm clothes")).toBeVisible();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("Bring warm clothes")).toBeHidden();
    const pdf = String(await page.pdf({ format: "A4" }));
    expect(pdf.match(/\/Type \/Page\b/g), `sheets of ${path}`).toHaveLength(1);
  }
});
