import { expectAccessible } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";

const cards = (page) => page.locator("[data-part=video]");

async function expectPlaying(video) {
  const state = () =>
    video.evaluate(({ muted, paused, currentTime }) => ({ muted, paused, hasStarted: currentTime > 0 }));
  await expect.poll(state).toEqual({ muted: true, paused: false, hasStarted: true });
}

/** Opens the gallery at its videos and returns the list that collects requests for video. */
async function visitVideos(page) {
  const requests = [];
  page.on("request", (request) => {
    if (request.resourceType() === "media") requests.push(request.url());
  });
  await page.goto("/gallery");
  await readyIsland(page, "video");
  return requests;
}

test("nothing is fetched until the mouse rests on a card, which then previews muted", async ({ page }) => {
  const requests = await visitVideos(page);
  const card = cards(page).nth(1);
  await expect(card).toContainText("TRSDC - Video 2");
  await expect(card.getByText("Hover to Preview")).toBeVisible();
  await expect(card.locator("img")).toHaveCSS("height", "180px");
  await expect.poll(() => card.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(requests).toEqual([]);

  await card.hover();
  await expectPlaying(card.locator("video"));
  await expect(card.getByText("Click to Open")).toBeVisible();
  expect(new Set(requests).size, "clips that were fetched").toBe(1);
  await page.mouse.move(0, 0);
  await expect(page.locator("video")).toHaveCount(0);

  for (const [width, columns] of [
    [320, 1],
    [768, 2],
    [1440, 4],
    [2560, 6],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await expect(page.locator(".videos")).toHaveCSS("grid-template-columns", new RegExp(`^(\\S+px ?){${columns}}$`));
  }
});

test("the player starts muted, and each way of closing stops the sound and the download", async ({ page }) => {
  await visitVideos(page);
  const card = cards(page).first();
  const player = page.getByRole("dialog", { name: "TRSDC - Video 1" });
  const closers = [
    async () => {
      await expect(player).toContainText("TRSDC-01");
      await expect(player).toContainText(/starts muted/);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    },
    () => player.getByRole("button", { name: /Close/ }).click(),
    () => page.mouse.click(5, 450),
    () => page.goBack(),
  ];
  for (const [i, close] of closers.entries()) {
    if (i === 0) await card.press("Enter");
    else await card.click();
    await expectPlaying(player.locator("video"));
    const video = await player.locator("video").elementHandle();
    await close();
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(card).toBeFocused();
    await expect.poll(() => video.evaluate((element) => element.paused), "the video is paused").toBe(true);
    const hasNoSource = () => video.evaluate((element) => element.networkState === element.NETWORK_EMPTY);
    await expect.poll(hasNoSource, "the download has stopped").toBe(true);
  }
  await page.goBack();
  await expect(page, "no closed player is left in the history").toHaveURL("about:blank");
});

test("the volume icon in the note turns the sound on and off", async ({ page }) => {
  await visitVideos(page);
  await cards(page).first().click();
  const video = page.locator("dialog video");
  await expectPlaying(video);
  for (const muted of [false, true]) {
    await page.locator(".player__note .icon").click();
    await expect(video).toHaveJSProperty("muted", muted);
  }
});

test("a clip that fails says so on its card and in the player, and can be tried again", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expect(/404/);
  await page.route("**/*.mp4", (route) => route.fulfill({ status: 404 }));
  await visitVideos(page);
  const card = cards(page).first();
  const error = /Playback Error\s*Video file not found or unsupported/;
  await card.hover();
  await expect(card).toContainText(error);
  await card.click();
  await expect(page.getByRole("dialog")).toContainText(error);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);

  await page.unrouteAll();
  await card.click();
  await expectPlaying(page.locator("dialog video"));
  await expect(card).not.toContainText(error);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a tap plays without a preview, and a tap beside the video closes", async ({ page }) => {
    const requests = await visitVideos(page);
    await expect(cards(page).first().locator(".note:visible")).toHaveText("Tap to Open");
    await cards(page).first().tap();
    await expectPlaying(page.locator("dialog video"));
    expect(new Set(requests).size, "clips that were fetched").toBe(1);
    await page.touchscreen.tap(195, 700);
    await expect(page.locator("dialog")).toHaveCount(0);
  });
});
