import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/test.ts";
import { readyIslands } from "./support/weigh.ts";

// axe cannot judge text over a picture, so these tests read the pixels.
const textsOverPictures = ":is(.scene, .close) :is(h1, h2, p, .link)";

async function plainPicture(page, colour: string) {
  const url = await page.evaluate((colour) => {
    const canvas = document.createElement("canvas");
    canvas.width = 90;
    canvas.height = 60;
    const context = canvas.getContext("2d");
    context.fillStyle = colour;
    context.fillRect(0, 0, 90, 60);
    return canvas.toDataURL("image/jpeg");
  }, colour);
  return Buffer.from(url.split(",")[1], "base64");
}

/** The lowest contrast between a text and any pixel behind it, and the contrast that WCAG asks of its size. */
async function measureContrast(page, text) {
  const { clip, colour, size } = await text.evaluate((element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const range = document.createRange();
    range.selectNodeContents(element);
    const { color, fontSize } = getComputedStyle(element);
    element.style.color = "transparent";
    // A line's box may be taller than its element, and reach into the next text.
    const { x, width } = range.getBoundingClientRect();
    const { y, height } = element.getBoundingClientRect();
    return { clip: { x, y, width, height }, colour: color, size: Number.parseFloat(fontSize) };
  });
  const screenshot = [...(await page.screenshot({ clip }))];
  const lowest = await page.evaluate(
    async ({ screenshot, colour }) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(screenshot)]));
      // The text's colour is drawn as the first pixel, in a row above the screenshot, so that both are read alike.
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height + 1).getContext("2d");
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      canvas.drawImage(bitmap, 0, 1);
      const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height + 1);
      // These are WCAG's formulas for channels from 0 to 255. The luminance includes the 0.05 of the contrast ratio.
      const linear = (channel) => (channel <= 10 ? channel / 3294 : (channel / 269 + 0.0521) ** 2.4);
      const luminance = (i) =>
        0.2126 * linear(data[i]) + 0.7152 * linear(data[i + 1]) + 0.0722 * linear(data[i + 2]) + 0.05;
      let lowest = 21;
      for (let i = bitmap.width * 4; i < data.length; i += 4) {
        lowest = Math.min(lowest, Math.max(luminance(i) / luminance(0), luminance(0) / luminance(i)));
      }
      return lowest;
    },
    { screenshot, colour },
  );
  return { lowest, needed: size >= 24 ? 3 : 4.5 };
}

function loadPicturesBehindText(page) {
  return page.locator(":is(.scene, .close) img:visible").evaluateAll((images) => {
    for (const image of images) image.loading = "eager";
    return Promise.all(images.map((image) => image.decode()));
  });
}

test.use({ reducedMotion: "reduce" });

for (const [photo, paths] of [
  ["white", ["/", "/contact", "/about", "/nowhere"]],
  ["black", ["/#slide-3"]],
]) {
  test(`words stay readable when every photo is ${photo}`, async ({ page, startCamp, consoleErrors }) => {
    consoleErrors.allow(/404/);
    const picture = await plainPicture(page, photo);
    const camp = await startCamp({
      media(dir) {
        for (const folder of ["images", "gallery-images"]) {
          for (const name of readdirSync(join(dir, folder))) writeFileSync(join(dir, folder, name), picture);
        }
      },
    });
    for (const width of [390, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      for (const path of paths) {
        await page.goto("about:blank");
        await page.goto(camp.url + path);
        // Measuring changes styles, which React would report as an error if it were still hydrating.
        await readyIslands(page);
        await loadPicturesBehindText(page);
        const texts = await page.locator(`${textsOverPictures}:visible`).all();
        expect(texts.length, `texts over pictures on ${path}`).toBeGreaterThan(1);
        for (const text of texts) {
          const { lowest, needed } = await measureContrast(page, text);
          expect.soft(lowest, `"${await text.textContent()}" at ${width} px`).toBeGreaterThanOrEqual(needed);
        }
      }
    }
  });
}
