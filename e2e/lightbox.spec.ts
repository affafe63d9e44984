import {
  expectAccessible,
  expectPhoto,
  lightbox,
  photos,
  position,
  touch,
  visitGallery,
  waitForLightbox,
} from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";

const control = (page, name) => lightbox(page).locator(`[data-lightbox=${name}]`);
const picture = (page) => page.locator(".pswp__item[aria-hidden=false] img:not(.pswp__img--placeholder)");
const pictureWidth = async (page) => (await picture(page).boundingBox()).width;

async function openPhoto(page, index = 2) {
  await photos(page).nth(index).click();
  await waitForLightbox(page);
}

/** Opens the third photo and stops the clock. */
async function openWithClockStopped(page) {
  await page.clock.install();
  await visitGallery(page);
  await openPhoto(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("the lightbox loads on first use, shows the chosen photo and turns by button, thumbnail and key", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visitGallery(page);
  expect(fetched.join()).not.toContain("lightbox");
  await openPhoto(page);
  expect(fetched.join()).toContain("lightbox");

  await expectPhoto(page, 3);
  await expect(position(page)).toHaveText("Image 3 of 12");
  await expect(control(page, "caption")).toContainText("canopy");
  await expect(page).toHaveURL(/#photo-TRSDC-03.jpg$/);
  await control(page, "next").click();
  await expectPhoto(page, 4);
  await control(page, "thumbnails").locator("button").first().click();
  await expectPhoto(page, 1);
  await page.keyboard.press("ArrowLeft");
  await expectPhoto(page, 12);
  await expect(control(page, "thumbnails").locator("button").last()).toBeFocused();
  for (const key of ["Shift+ArrowRight", "Control+ArrowRight", "Shift+Escape"]) await page.keyboard.press(key);
  await control(page, "prev").click();
  await expectPhoto(page, 11);
  await expectAccessible(page);
});

test("Escape, the button, the backdrop, a drag and Back each close it and return the focus", async ({ page }) => {
  await visitGallery(page);
  const drag = async () => {
    await page.mouse.move(720, 150);
    await page.mouse.down();
    await page.mouse.move(720, 700, { steps: 12 });
    await page.mouse.up();
  };
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => control(page, "close").click(),
    () => page.mouse.click(20, 400),
    drag,
    () => page.goBack(),
  ]) {
    await openPhoto(page);
    await close();
    await expect(lightbox(page)).toHaveCount(0);
    await expect(photos(page).nth(2)).toBeFocused();
    await expect(page).toHaveURL(/\/gallery$/);
  }

  await photos(page).nth(2).press("Enter");
  await lightbox(page).waitFor();
  await page.keyboard.press("Escape");
  await expect(lightbox(page), "closed while still opening").toHaveCount(0);
});

test("Forward reopens a lightbox that is still closing", async ({ page }) => {
  await openWithClockStopped(page);
  await page.goBack();
  await expect(lightbox(page)).toHaveAttribute("data-state", "closing");
  await page.goForward();
  await page.clock.resume();
  await expect(lightbox(page)).toHaveAttribute("data-state", "ready");
  await expectPhoto(page, 3);
  await expect(page).toHaveURL(/#photo-TRSDC-03.jpg$/);
});

test("a cancelled shouldClose event keeps the lightbox open against keys, clicks and Back", async ({ page }) => {
  await visitGallery(page);
  await openPhoto(page);
  await page.evaluate(() => {
    window.vetoes = 0;
    document.addEventListener("lightbox:shouldClose", (event) => {
      window.vetoes++;
      event.preventDefault();
    });
  });
  for (let i = 0; i < 3; i++) await page.keyboard.press("Escape");
  await page.mouse.click(20, 400);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => window.vetoes)).toBe(5);
  await expect(lightbox(page)).toHaveAttribute("data-state", "ready");
  await expect(page).toHaveURL(/#photo-TRSDC-03.jpg$/);
});

test("the lightbox zooms back to a thumbnail in view and is destroyed 350 ms later", async ({ page }) => {
  await openWithClockStopped(page);
  await page.keyboard.press("Escape");
  await expect(lightbox(page)).toHaveAttribute("data-motion", "zoom");
  await page.clock.runFor(349);
  await expect(lightbox(page)).toHaveAttribute("data-state", "closing");
  await page.clock.runFor(1);
  await expect(lightbox(page)).toHaveCount(0);
});

test("closing in fullscreen leaves it and is done 150 ms later", async ({ page }) => {
  await openWithClockStopped(page);
  await control(page, "fullscreen").click();
  await expect(control(page, "fullscreen")).toHaveAttribute("aria-pressed", "true");
  await control(page, "close").click();
  await expect(control(page, "fullscreen")).toHaveAttribute("aria-pressed", "false");
  await page.clock.runFor(149);
  await expect(lightbox(page)).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(lightbox(page)).toHaveCount(0);
});

test("the slideshow turns every 2000 ms until it is stopped", async ({ page }) => {
  await openWithClockStopped(page);
  await expect(picture(page)).toHaveJSProperty("complete", true);
  await control(page, "slideshow").click();
  await page.clock.runFor(1999);
  await expectPhoto(page, 3);
  await page.clock.runFor(50); // A turn waits for the next frame.
  await expectPhoto(page, 4);
  await control(page, "slideshow").press("Space");
  await page.clock.runFor(5000);
  await expectPhoto(page, 4);
});

test("idle controls hide until the mouse moves, but never a focused one", async ({ page }) => {
  await openWithClockStopped(page);
  await expect(control(page, "top")).toHaveCSS("opacity", "0");
  await page.mouse.move(300, 300);
  await expect(control(page, "top")).toHaveCSS("opacity", "1");
  await page.keyboard.press("Tab");
  await page.clock.runFor(3500);
  await expect(control(page, "bottom")).toHaveCSS("opacity", "0");
  await expect(control(page, "top")).toHaveCSS("opacity", "1");
});

test("a photo zooms to 4 times and no further, and the arrows then move it", async ({ page }) => {
  await visitGallery(page);
  await openPhoto(page);
  const fitted = await pictureWidth(page);
  const expectScale = () => expect.poll(async () => (await pictureWidth(page)) / fitted);
  await control(page, "zoom").press("Enter");
  await expectScale().toBeCloseTo(2, 2);
  await page.mouse.move(720, 400);
  await page.mouse.wheel(0, -5000);
  await expectScale().toBeCloseTo(4, 2);
  const { x } = await picture(page).boundingBox();
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await picture(page).boundingBox()).x).toBeLessThan(x);
  await expectPhoto(page, 3);
  await page.mouse.click(720, 400);
  await expectScale().toBeCloseTo(1, 2);
});

test("the privacy policy opens over a half-written enquiry", async ({ page }) => {
  await page.goto("/contact");
  const form = await readyIsland(page, "contact");
  await form.locator("[name=message]").fill("Two nights in March");
  const link = form.locator("a[href='/privacy-policy']");
  await link.click();
  const sheet = control(page, "sheet");
  await expect(sheet).toContainText("Information We Collect");
  await expect(lightbox(page).locator("footer")).toHaveCount(0);
  await expect(sheet).toBeFocused();
  await page.keyboard.press("PageDown");
  await expect.poll(() => sheet.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(link).toBeFocused();

  await link.click();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(lightbox(page)).toHaveCount(0);
  await expect(page).toHaveURL("/contact");
  await expect(form.locator("[name=message]")).toHaveValue("Two nights in March");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("swipes turn, a pinch zooms and a vertical drag closes", async ({ page }) => {
    await visitGallery(page);
    await photos(page).first().tap();
    await waitForLightbox(page);
    await touch(page, [370, 380, 20, 380]);
    await expectPhoto(page, 2);
    const fitted = await pictureWidth(page);
    await touch(page, [170, 380, 70, 380], [220, 380, 320, 380]);
    await expect.poll(() => pictureWidth(page)).toBeGreaterThan(fitted * 1.5);
    await page.keyboard.press("Shift"); // Any key shows the controls again.
    await control(page, "next").tap();
    await expectPhoto(page, 3);
    await touch(page, [195, 200, 195, 640]);
    await expect(lightbox(page)).toHaveCount(0);
  });

  test("a tap while the controls are hidden shows them, and presses nothing", async ({ page }) => {
    await openWithClockStopped(page);
    const close = await control(page, "close").boundingBox();
    for (const [x, y] of [
      [195, 100],
      [close.x + 20, close.y + 20],
    ]) {
      await page.clock.runFor(3500);
      await expect(lightbox(page)).toHaveAttribute("data-idle");
      await page.touchscreen.tap(x, y);
      await page.clock.runFor(1000); // This is longer than the lightbox waits for a second tap.
      await expect(control(page, "top")).toHaveCSS("opacity", "1");
      await expect(lightbox(page)).toHaveAttribute("data-state", "ready");
    }
    await control(page, "close").tap();
    await expect(lightbox(page)).toHaveAttribute("data-state", "closing");
  });

  test("a wide photo is larger sideways than upright", async ({ page }) => {
    await visitGallery(page);
    await openPhoto(page, 0);
    await expect.poll(() => pictureWidth(page)).toBe(390);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => pictureWidth(page)).toBeGreaterThan(550);
  });

  test("a tap on the backdrop closes and presses nothing beneath", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visitGallery(page);
    await photos(page).first().tap();
    await waitForLightbox(page);
    // A key press shows the controls, which may have hidden themselves if the opening was slow.
    await page.keyboard.press("Shift");
    await page.evaluate(() => {
      window.clicksBeneath = 0;
      document.querySelector("main").addEventListener("click", () => window.clicksBeneath++);
    });
    await page.touchscreen.tap(195, 580);
    await expect(lightbox(page)).toHaveCount(0);
    expect(await page.evaluate(() => window.clicksBeneath)).toBe(0);
  });
});
