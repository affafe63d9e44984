// These tests cover a connection that stalls, drops and comes back.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { openForm } from "./support/form.ts";
import { expectPhoto, lightbox, photos, visitGallery, waitForLightbox } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, freezeClock, readyIsland, test } from "./support/test.ts";

test.use(phone);

test.beforeEach(({ consoleErrors }) => consoleErrors.allow(/net::ERR_|did not load/));

const stallPictures = (page) => page.route("**/media/**", () => {});
const isLoaded = (image) => image.evaluate((element) => element.complete && element.naturalWidth > 0);
const offlineNotice = (page) => page.getByRole("alert").getByText("There is no connection");

/** Fails the matching requests until the returned function is called, which also tells the page that it is online. */
async function failRequests(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return async () => {
    await page.unroute(pattern);
    await page.evaluate(() => dispatchEvent(new Event("online")));
  };
}

/**
 * Fails requests for scripts while network.isDown is true. A script that has failed once keeps failing, because all
 * but the newest browsers remember a failed import.
 */
async function rememberFailedScripts(page, network) {
  const failed = new Set();
  await page.route(/\/assets\/(?!loader).*\.js$/, (route) => {
    const url = route.request().url();
    if (network.isDown) failed.add(url);
    return failed.has(url) ? route.abort() : route.fallback();
  });
}

test("behind a stalled first picture, an island waits 3 s unless the guest touches it", async ({ page }) => {
  await freezeClock(page);
  await stallPictures(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.locator("[data-island=faq] summary").first().dispatchEvent("pointerdown");
  await expect(page.locator("[data-island=faq]")).toHaveAttribute("data-ready");
  await expect(page.locator("[data-island=carousel]")).not.toHaveAttribute("data-ready");
  await page.clock.runFor(3000);
  await expect(page.locator("[data-island=carousel]")).toHaveAttribute("data-ready");
});

test("behind a stalled first picture, an island that the address asks for loads at once", async ({ page }) => {
  await freezeClock(page);
  await stallPictures(page);
  await page.goto("/contact#enquiry", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-island=contact]")).toHaveAttribute("data-ready");
  await page.goto("/gallery#photo-3", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-lightbox=caption]")).toContainText("canopy");
});

test("offline, a tap on a photo stays on the page and says why, and works once the network is back", async ({
  page,
  context,
}) => {
  const network = { isDown: false };
  await rememberFailedScripts(page, network);
  await visitGallery(page);
  network.isDown = true;
  await context.setOffline(true);
  await photos(page).first().tap();
  await expect(offlineNotice(page)).toBeInViewport();
  await expect(page).toHaveURL("/gallery");

  network.isDown = false;
  await context.setOffline(false);
  await expect(offlineNotice(page)).toBeHidden();
  await photos(page).first().tap();
  await expectPhoto(page, 1);
});

test("offline and without its island, a photo's link says why too, and the island loads later", async ({
  page,
  context,
}) => {
  const failed = page.waitForEvent("console", (message) => message.text().includes("gallery island did not load"));
  const network = { isDown: true };
  await rememberFailedScripts(page, network);
  await page.goto("/gallery");
  await failed;
  await context.setOffline(true);
  await photos(page).first().tap();
  await expect(offlineNotice(page)).toBeInViewport();

  network.isDown = false;
  await context.setOffline(false);
  await readyIsland(page, "gallery");
  await photos(page).first().tap();
  await expectPhoto(page, 1);
});

test("a lightbox that a new release has removed falls back to the photo's own address", async ({
  page,
  consoleErrors,
}) => {
  // Chromium styles its own picture viewer inline.
  consoleErrors.allow(/status of 404|inline style/);
  await visitGallery(page);
  await page.route("**/lightbox-*", (route) => route.fulfill({ status: 404 }));
  await photos(page).first().tap();
  await expect(page).toHaveURL("/gallery-images/TRSDC-01.jpg");
});

test("failed pictures are tried again: when the browser is online again, and else after a pause", async ({ page }) => {
  await freezeClock(page);
  const reconnect = await failRequests(page, "**/media/**");
  await visitGallery(page);
  await expect(photos(page).first()).toHaveText("Image not found");
  await reconnect();
  await expect.poll(() => isLoaded(photos(page).first().locator("img"))).toBe(true);
  await expect(photos(page).first()).toHaveText("");

  await failRequests(page, "**/media/**");
  await page.goto("/");
  await page.unrouteAll();
  await page.clock.runFor(4000);
  await expect.poll(() => isLoaded(page.locator("#slide-1 img"))).toBe(true);
});

test("a failed slide and a failed policy load when the network is back", async ({ page }) => {
  await visitGallery(page);
  await photos(page).first().tap();
  await waitForLightbox(page);
  let reconnect = await failRequests(page, /\/(media|gallery-images)\//);
  await lightbox(page).locator("[data-lightbox=thumbnails] button").nth(7).press("Enter");
  const slide = page.locator(".pswp__item[aria-hidden=false]");
  await expect(slide).toContainText("This image couldn't be loaded");
  await reconnect();
  await expect.poll(() => isLoaded(slide.locator("img:not(.pswp__img--placeholder)"))).toBe(true);

  await openForm(page);
  reconnect = await failRequests(page, "**/privacy-policy");
  await page.locator("[data-part=privacy]").tap();
  await expect(slide).toContainText("Error Loading Page");
  await reconnect();
  await expect(slide).toContainText("Information We Collect");
});

test("a clip that is cut says so, and goes on when the network is back", async ({ page, camp }) => {
  // While the network is down, this proxy sends the first half of a clip and then nothing more.
  let isDown = true;
  const proxy = createServer((request, response) => {
    get(camp.url + request.url, { headers: request.headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray());
      response.writeHead(answer.statusCode, answer.headers);
      if (isDown && request.url.endsWith(".mp4")) response.write(body.subarray(0, body.length / 2));
      else response.end(body);
    });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  try {
    await page.clock.install();
    await page.goto(`http://127.0.0.1:${proxy.address().port}/gallery`);
    await (await readyIsland(page, "video")).getByRole("link").first().tap();
    const player = page.getByRole("dialog");
    await expect(async () => {
      await page.clock.fastForward(2000);
      expect(await player.textContent()).toMatch(/Playback Error\s*The connection is lost/);
    }).toPass({ intervals: [100] });

    isDown = false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(player.locator("video")).toHaveJSProperty("ended", true);
    await expect(player).not.toContainText("Playback Error");
  } finally {
    await page.close();
    proxy.closeAllConnections();
    proxy.close();
  }
});
