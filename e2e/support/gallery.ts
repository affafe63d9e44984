import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { type Camp, launchCamp } from "./camp.ts";
import { test as base, expect, readyIsland } from "./test.ts";

/** Tests whose pages come from a server with forty photos. */
export const test = base.extend<object, { fortyPhotos: Camp }>({
  fortyPhotos: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const camp = await launchCamp({ media: (dir) => writePhotos(dir, 40) });
      await use(camp);
      await camp.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ fortyPhotos }, use) => use(fortyPhotos.url),
});

/** Replaces the gallery with tiny plain pictures, p01.png onwards, of which every third stands upright. */
export function writePhotos(mediaDir: string, count: number) {
  // The other pictures are removed, because the server would convert them while the tests run.
  rmSync(join(mediaDir, "images"), { recursive: true });
  const dir = join(mediaDir, "gallery-images");
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir);
  for (let n = 1; n <= count; n++) {
    const file = join(dir, `p${String(n).padStart(2, "0")}.png`);
    const [width, height] = n % 3 === 0 ? [64, 96] : [96, 64];
    writeFileSync(file, png(width, height, n * 6));
    utimesSync(file, 1e9, 1e9);
  }
}

/** Returns a PNG file of one shade of grey. */
export function png(width: number, height: number, grey: number) {
  const uint32 = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
  };
  // Each row starts with a zero byte, which means that the row is not filtered.
  const row = Buffer.alloc(width + 1, grey).fill(0, 0, 1);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const photos = (page: Page) => page.locator("[data-part=photo]");
export const lightbox = (page: Page) => page.locator("dialog.lightbox");
export const position = (page: Page) => page.locator("[data-lightbox=position]");

export async function visitGallery(page: Page, path = "/gallery") {
  await page.goto(path);
  await readyIsland(page, "gallery");
}

/** Waits until the opening animation is over, which is when the neighbouring slides are put in place. */
export async function waitForLightbox(page: Page) {
  await expect(lightbox(page).last().locator(".pswp__item").first()).toHaveCSS("display", "block");
}

export async function expectAccessible(page: Page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

/** Moves fingers along straight lines, each given as [x, y, toX, toY]. */
export async function touch(page: Page, ...fingers: number[][]) {
  const session = await page.context().newCDPSession(page);
  const pointsAt = (share: number) =>
    fingers.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: pointsAt(0) });
  for (let step = 1; step <= 10; step++) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: pointsAt(step / 10) });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Checks by the thumbnails which photo is open. */
export async function expectPhoto(page: Page, number: number) {
  const thumbnails = lightbox(page).locator("[data-lightbox=thumbnails] button");
  await expect(thumbnails.nth(number - 1)).toHaveAttribute("aria-current");
}
