import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  expectAccessible,
  lightbox,
  photos,
  position,
  test,
  visitGallery,
  waitForLightbox,
  writePhotos,
} from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, holdScripts, readyIsland } from "./support/test.ts";

const loadMore = (page) => page.getByRole("link", { name: /Load More Images/ });
const cardBoxes = (page) =>
  page.locator(".photos > li").evaluateAll((cards) =>
    cards.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return { x, y: Math.round(y + scrollY), width, height };
    }),
  );

test("Load More adds 8 photos at a time and moves none that are shown", async ({ page }) => {
  await visitGallery(page);
  await expect(photos(page)).toHaveCount(16);
  await expect(loadMore(page)).toHaveText("Load More Images (8 of 24 remaining)");
  const before = await cardBoxes(page);

  await loadMore(page).click();
  await expect(photos(page).nth(16)).toBeFocused();
  await expect(page.getByText("Showing 24 of 40 images")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 0.6);
  expect((await cardBoxes(page)).slice(0, 16)).toEqual(before);

  await loadMore(page).press("Enter");
  await expect(photos(page).nth(24)).toBeFocused();
  await loadMore(page).click();
  await expect(page.getByText("All 40 images loaded!")).toBeVisible();
  await expect(page.getByText("You've reached the end of our desert gallery.")).toBeVisible();
  await expect(loadMore(page)).toHaveCount(0);

  await page.reload();
  await expect(photos(page)).toHaveCount(40);
});

test("the button is busy for 500 ms and ignores a second press", async ({ page }) => {
  await page.clock.install();
  await visitGallery(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const fetched = [];
  page.on("request", (request) => {
    if (request.url().includes("/gallery/photos")) fetched.push(request);
  });

  await loadMore(page).press("Enter");
  await loadMore(page).press("Enter");
  await expect.poll(() => fetched.length).toBe(1);
  await (await fetched[0].response()).finished();
  await page.clock.runFor(499);
  await expect(loadMore(page)).toBeDisabled();
  await expect(photos(page)).toHaveCount(16);
  await page.clock.runFor(1);
  await expect(photos(page)).toHaveCount(24);
  expect(fetched).toHaveLength(1);
});

test("the mosaic is a full rectangle of 220 px rows at every width", async ({ page }) => {
  await page.goto("/gallery?shown=40");
  for (const [width, columns] of [
    [320, 2],
    [639, 2],
    [640, 4],
    [959, 4],
    [960, 6],
    [2560, 6],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    const grid = await page.locator(".photos").evaluate((element) => {
      const { gap, gridTemplateColumns, gridAutoRows } = getComputedStyle(element);
      const { width, height } = element.getBoundingClientRect();
      return { width, height, gap: parseFloat(gap), columns: gridTemplateColumns.split(" ").length, gridAutoRows };
    });
    const area = ({ width, height }) => (width + grid.gap) * (height + grid.gap);
    const covered = (await cardBoxes(page)).reduce((sum, box) => sum + area(box), 0);
    expect(grid.columns, `columns at ${width} px`).toBe(columns);
    expect(grid.gridAutoRows, `row height at ${width} px`).toBe("220px");
    expect(covered / area(grid), `covered share of the grid at ${width} px`).toBeCloseTo(1, 3);
    const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(pageWidth, `page width at ${width} px`).toBeLessThanOrEqual(width);
  }
});

test("a card shows a placeholder, then its photo or that it is missing", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/404/);
  await page.goto("/gallery");
  const folders = await photos(page)
    .locator("img")
    .evaluateAll((images) => images.map((image) => image.src.replace(/[^/]*$/, "*")));
  const held = [];
  await page.route(folders[1], (route) => route.fulfill({ status: 404 }));
  await page.route(folders[2], (route) => held.push(route));
  await page.route(folders[3], (route) => held.push(route));
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(photos(page).nth(1).locator("img")).toHaveJSProperty("complete", true);
  release();
  await readyIsland(page, "gallery");

  await expect(photos(page).nth(1)).toHaveText("Image not found");
  await expect(photos(page).nth(2).locator(".spinner")).toBeVisible();
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) {
    const isThirdPhoto = route.request().url().startsWith(folders[2].slice(0, -1));
    if (isThirdPhoto) await route.continue();
    else await route.fulfill({ status: 404 });
  }
  await expect(photos(page).nth(2).locator(".placeholder")).toHaveCount(0);
  await expect(photos(page).nth(3)).toHaveText("Image not found");
  await expectAccessible(page);
});

test("a shared link opens photo 30, Back closes it and Forward opens it again", async ({ page }) => {
  await page.goto("/gallery#photo-30");
  await expect(position(page)).toHaveText("Image 30 of 40");
  await expect(photos(page)).toHaveCount(32);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#photo-p31.png$/);
  await page.goBack();
  await expect(lightbox(page)).toHaveCount(0);
  await expect(page).toHaveURL(/\/gallery\?shown=32$/);
  await expect(photos(page).nth(30)).toBeFocused();
  await expect(photos(page).nth(30)).toBeInViewport();
  await page.goForward();
  await expect(position(page)).toHaveText("Image 31 of 40");
});

test("a photo that is opened while Load More is pending shows no error and does not lose the count", async ({
  page,
}) => {
  await visitGallery(page);
  const pending = new Promise((resolve) => page.route("**/gallery/photos*", resolve, { times: 1 }));
  await loadMore(page).click();
  await photos(page).nth(15).click();
  await waitForLightbox(page);
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveText("Image 17 of 40");
  await expect(page.getByText("did not arrive")).toHaveCount(0);
  await (await pending).fallback();
  await expect(photos(page)).toHaveCount(24);
  await page.keyboard.press("Escape");
  await expect(lightbox(page)).toHaveCount(0);
  await expect(page).toHaveURL(/\/gallery\?shown=24$/);
});

test("when the owner adds and removes photos, Load More and a shared link still find the right ones", async ({
  page,
  context,
  startCamp,
}) => {
  const camp = await startCamp({ media: (dir) => writePhotos(dir, 26) });
  const photoPath = (name) => join(camp.mediaDir, "gallery-images", name);
  const shownFiles = () => photos(page).evaluateAll((all) => all.map((link) => link.dataset.file));
  const waitForGalleryText = (text) =>
    expect
      .poll(async () => (await page.request.get(`${camp.url}/gallery`)).text(), { timeout: 60_000 })
      .toContain(text);
  const photoNames = (last) => Array.from({ length: last }, (_, i) => `p${String(i + 1).padStart(2, "0")}.png`);

  await visitGallery(page, `${camp.url}/gallery`);
  await photos(page).nth(14).click();
  await expect(page).toHaveURL(/#./);
  const sharedLink = page.url();
  await page.keyboard.press("Escape");
  await expect(lightbox(page)).toHaveCount(0);

  copyFileSync(photoPath("p03.png"), photoPath("a new dune.png"));
  await waitForGalleryText("16 of 27");
  await loadMore(page).click();
  await expect.poll(shownFiles).toEqual(["a new dune.png", ...photoNames(23)]);
  await expect(page.locator("[data-file='p17.png']")).toBeFocused();

  const friend = await context.newPage();
  await friend.goto(sharedLink);
  await expect(position(friend)).toHaveText("Image 16 of 27");

  rmSync(photoPath("a new dune.png"));
  await waitForGalleryText("16 of 26");
  await loadMore(page).click();
  await expect.poll(shownFiles).toEqual(photoNames(26));
  await expect(page.getByText("All 26 images loaded!")).toBeVisible();
});

test("an arrow key counts while the lightbox opens from a card that is larger than its photo", async ({ page }) => {
  await page.clock.install();
  await visitGallery(page);
  await photos(page).nth(2).click();
  await waitForLightbox(page);
  await page.keyboard.press("Escape");
  await expect(lightbox(page)).toHaveCount(0);

  // The lightbox's code is loaded, so it opens in one frame. The picture then stays at the card's size for 50 ms.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await photos(page).nth(2).press("Enter");
  await page.clock.runFor(20);
  await lightbox(page).waitFor();
  await page.keyboard.press("ArrowRight");
  await page.clock.resume();
  await expect(position(page)).toHaveText("Image 4 of 40");
});

test("an empty gallery says so and warns in the console", async ({ page, startCamp }) => {
  const camp = await startCamp({ media: (dir) => writePhotos(dir, 0) });
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await page.goto(`${camp.url}/gallery`);
  expect((await warning).text()).toBe("No gallery images found in manifest");
  await expect(photos(page)).toHaveCount(0);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a failed Load More can be tried again, and the lightbox takes in the new photos", async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/gallery\/photos/);
    await visitGallery(page);
    const alert = page.locator("[data-part=failure]");
    const dropConnection = (route) => route.abort();
    const answerWithLoginPage = (route) => route.fulfill({ body: "<p>Sign in to the Wi-Fi</p>" });
    for (const fail of [dropConnection, answerWithLoginPage]) {
      await page.route("**/gallery/photos*", fail, { times: 1 });
      const asked = page.waitForRequest("**/gallery/photos*");
      await loadMore(page).tap();
      await asked;
      await expect(alert).not.toBeEmpty();
      await expect(photos(page)).toHaveCount(16);
    }
    await loadMore(page).tap();
    await expect(photos(page)).toHaveCount(24);
    await expect(alert).toBeEmpty();
    await photos(page).nth(17).tap();
    await expect(position(page)).toHaveText("Image 18 of 40");
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("Load More is a plain link that brings the first new photo into view", async ({ page }) => {
    await page.goto("/gallery");
    await loadMore(page).click();
    await expect(photos(page)).toHaveCount(24);
    await expect(photos(page).nth(16)).toBeInViewport();
  });
});

test("after the last card Next adds cards, and closing returns to the photo last seen", async ({ page }) => {
  await visitGallery(page);
  await photos(page).nth(15).click();
  await waitForLightbox(page);
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveText("Image 17 of 40");
  await expect(photos(page)).toHaveCount(24);
  await page.keyboard.press("Escape");
  await expect(photos(page).nth(16)).toBeFocused();
  await expect(photos(page).nth(16)).toBeInViewport();
});

test("a photo that the owner deletes disappears from an open page without an error", async ({
  page,
  startCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  const camp = await startCamp({ media: (dir) => writePhotos(dir, 4) });
  await visitGallery(page, `${camp.url}/gallery`);
  const deletedSrc = await photos(page).nth(1).locator("img").getAttribute("src");
  rmSync(join(camp.mediaDir, "gallery-images/p02.png"));
  await expect.poll(async () => (await page.request.get(page.url())).text()).not.toContain("p02.png");
  // The server keeps a deleted photo for a while, for pages that are still open. The route skips that time.
  await page.route(`**/${deletedSrc.split("/")[2]}/*`, (route) => route.fulfill({ status: 404 }));
  await photos(page).nth(1).click();
  await expect(photos(page)).toHaveCount(3);
  await expect(position(page)).toHaveText(/ of 3$/);
  await expect(page.getByText("Image not found")).toBeHidden();
});

test.describe("with a finger", () => {
  test.use(phone);

  test("a double tap on the close button does not reach the menu beneath it", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visitGallery(page);
    await photos(page).first().tap();
    await waitForLightbox(page);
    const { x, y } = await page.locator("[data-lightbox=close]").boundingBox();
    const session = await page.context().newCDPSession(page);
    const tap = async (timestamp) => {
      const at = { x: x + 20, y: y + 25, button: "left", clickCount: 1, timestamp };
      await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...at });
      await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...at });
    };
    const start = Date.now() / 1000;
    await tap(start);
    await expect(lightbox(page)).toHaveCount(0);
    await tap(start + 0.2);
    await expect(page.locator("#menu-toggle")).toHaveAttribute("aria-expanded", "false");
    await tap(start + 2);
    await expect(page.locator("#menu-toggle")).toHaveAttribute("aria-expanded", "true");
  });
});
