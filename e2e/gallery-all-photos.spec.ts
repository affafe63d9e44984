// These tests cover the photos that have no card yet, and links and pages that are older than the gallery.
import { readFileSync, writeFileSync } from "node:fs";
import { lightbox, photos, position, test, visitGallery, waitForLightbox, writePhotos } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect } from "./support/test.ts";

test.use(phone);
test.beforeEach(({ consoleErrors }) => consoleErrors.allow(/net::ERR_/));

const control = (page, name) => lightbox(page).locator(`[data-lightbox=${name}]`);
const offlineNotice = (page) => page.getByRole("alert").getByText("There is no connection");

/** Holds the matching requests until the returned function is called, and then answers them. */
async function holdRequests(page, pattern, answer = (route) => route.fallback()) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => answer(route)));
  return release;
}

/** A site of 30 photos, of which the last 20 are in the album Dunes. */
const withAlbum = {
  media: (dir) => writePhotos(dir, 30),
  site(yaml) {
    const files = Array.from({ length: 20 }, (_, i) => `gallery-images/p${i + 11}.png`);
    return yaml.replace("\n  albums:\n", `$&    - {name: Dunes, photos: [${files.join(", ")}]}\n`);
  },
};

test("the lightbox goes round all photos while no card arrives, and shows that it waits for a picture", async ({
  page,
}) => {
  await page.route("**/gallery/photos*", () => {});
  await visitGallery(page);
  const lastPicture = await page.locator("#photo-list").evaluate((list) => {
    return list.content.querySelector("a:last-child img").getAttribute("src");
  });
  const release = await holdRequests(page, lastPicture.replace(/[^/]*$/, "*"));

  await photos(page).first().tap();
  await waitForLightbox(page);
  await page.keyboard.press("ArrowLeft");
  await expect(position(page)).toHaveText("Image 40 of 40");
  await expect(control(page, "waiting")).toBeVisible();
  release();
  await expect(control(page, "waiting")).toBeHidden();

  await control(page, "thumbnails").locator("button").nth(15).press("Enter");
  await expect(position(page)).toHaveText("Image 16 of 40");
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveText("Image 17 of 40");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-part=more]")).toBeFocused();
});

test("a long gallery's list is fetched before the first tap", async ({ page, startCamp }) => {
  const camp = await startCamp({ media: (dir) => writePhotos(dir, 90) });
  const list = page.waitForResponse(/list=/);
  await visitGallery(page, `${camp.url}/gallery`);
  await (await list).finished();
  await page.route("**/gallery/photos*", () => {});
  await photos(page).first().tap();
  await waitForLightbox(page);
  await page.keyboard.press("ArrowLeft");
  await expect(position(page)).toHaveText("Image 90 of 90");
});

test("the slideshow waits for a lost connection, and goes on when it is back", async ({ page, context }) => {
  await page.clock.install();
  await visitGallery(page);
  await photos(page).nth(15).tap();
  await waitForLightbox(page);
  await context.setOffline(true);
  await control(page, "slideshow").press("Enter");
  const runUntil = (check) =>
    expect(async () => {
      await page.clock.runFor(1000);
      await check();
    }).toPass({ intervals: [50] });
  const currentSlide = page.locator(".pswp__item[aria-hidden=false]");
  await runUntil(async () => expect(await currentSlide.textContent()).toContain("couldn't be loaded"));
  const stoppedAt = await position(page).textContent();
  await page.clock.runFor(2500);
  await expect(position(page)).toHaveText(stoppedAt);

  await context.setOffline(false);
  await runUntil(async () => expect(await position(page).textContent()).not.toBe(stoppedAt));
});

test("without a connection, a card and an album's link say so; with one, the album's heading is in view", async ({
  page,
  context,
  startCamp,
}) => {
  const camp = await startCamp(withAlbum);
  const release = await holdRequests(page, "**/media/**", (route) => route.abort());
  await page.goto(`${camp.url}/gallery`, { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-island=gallery]")).toHaveAttribute("data-ready");
  await context.setOffline(true);
  release();
  await expect(photos(page).first()).toContainText("There is no connection");
  await page.getByRole("link", { name: "Dunes", exact: true }).tap();
  await expect(offlineNotice(page)).toBeInViewport();

  await context.setOffline(false);
  await page.getByRole("link", { name: "Dunes", exact: true }).tap();
  await page.waitForURL(/album=dunes/);
  const headingTop = async () => Math.round((await page.locator("#photos h2").boundingBox()).y);
  await expect.poll(headingTop, "the header is 80 px high, and its valance hangs below it").toBe(112);
});

test("old links and an old page still agree with the gallery", async ({ page, startCamp }) => {
  const camp = await startCamp(withAlbum);
  await page.goto(`${camp.url}/gallery?album=dunes#photo-p02.png`);
  await expect(position(page), "a photo that has left the album").toHaveText("Image 22 of 30");

  await page.goto(`${camp.url}/gallery?album=dunes#photo-deleted.png`);
  await expect(page.getByText("is no longer in the gallery")).toBeInViewport();

  await visitGallery(page, `${camp.url}/gallery?album=dunes`);
  writeFileSync(camp.siteFile, readFileSync(camp.siteFile, "utf8").replace("{name: Dunes,", "{name: Sands,"));
  await expect.poll(async () => (await page.request.get(page.url())).text()).toContain("album=sands");
  await page.locator("[data-part=more]").tap();
  await expect(page.locator("#showing")).toHaveText("Showing 24 of 30 images");
  await expect(page.locator(".choices a")).toHaveText(["All", "Sands"]);
  await expect(page.locator(".choices [aria-current]")).toHaveText("All");
  await expect(page).toHaveURL(/\/gallery\?shown=24$/);
});
