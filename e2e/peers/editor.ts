import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { type Camp, project } from "../support/camp.ts";
import { test as base, expect } from "../support/test.ts";
import { type Gitea, startGitea } from "./gitea.ts";

interface Site {
  camp: Camp;
  /** The test's own clone of the repository. */
  folder: string;
  repository: ReturnType<Gitea["publish"]>;
}

interface Fixtures {
  /** Puts the sample in a new repository, starts a server that follows it, and signs in to its editor. */
  signIn: (change?: (folder: string) => void) => Promise<Site>;
}

export const test = base.extend<Fixtures, { gitea: Gitea }>({
  gitea: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const gitea = await startGitea();
      await use(gitea);
      await gitea.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: "",

  signIn: async ({ gitea, page, startCamp }, use, info) => {
    await use(async (change) => {
      const folder = info.outputPath("site");
      execFileSync(join(project, "bin/camp"), ["init", folder]);
      // Tiny pictures spare the server minutes of converting.
      for (const file of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
        if (file.endsWith(".jpg"))
          fs.copyFileSync(join(project, "internal/photo/testdata/progressive.jpg"), join(folder, file));
      }
      change?.(folder);
      const repository = gitea.publish(folder, `site-${info.testId}-${info.repeatEachIndex}`);
      const camp = await startCamp({
        production: true,
        env: {
          SITE_GIT_URL: repository.remote,
          SITE_GIT_TOKEN: gitea.serverToken,
          SITE_GIT_POLL: "1s",
          SITE_EDITOR: "gitea",
        },
      });

      await page.goto(`${camp.url}/edit`);
      await button(page, "Sign In Using Access Token").click();
      await type(box(page, "Personal Access Token"), gitea.ownerToken);
      await button(page, "Sign In").click();
      await expect(page.getByRole("treeitem", { name: "Prices and seasons" })).toBeVisible();
      return { camp, folder, repository };
    });
  },
});

export const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

/** Sveltia wraps our words in invisible marks, as in "Add ⁨season⁩". */
export const button = (page: Page, name: string) =>
  page.getByRole("button", { name: new RegExp(`^${name.replaceAll(" ", "\\W+")}\\W*$`) });

/**
 * Taps a field and types. The tap waits for a closing dialog, such as the empty one of "Create New Entry";
 * behind it, fill() alone would type nothing and report no error.
 */
export async function type(field: Locator, text: string) {
  await field.click();
  await field.fill(text);
  await expect(field).toHaveValue(text);
}

/** Taps from the first screen into a section, and into one of its forms. */
export async function open(page: Page, section: string, form?: string) {
  await page.getByRole("treeitem", { name: section, exact: true }).click();
  if (form) await page.getByRole("row", { name: form, exact: true }).click();
}

/** Saves the open form, and returns to the first screen. */
export async function save(page: Page) {
  await button(page, "Save").click();
  await expect(page.getByRole("group", { name: "Content Editor" })).toBeHidden();
  await button(page, "Back to Collection List").click();
}

/** Scrolls down until a field is there: Sveltia makes each only as it comes into view. */
export async function reach(page: Page, target: Locator) {
  await expect(async () => {
    if (await target.isVisible()) return;
    await page
      .getByRole("group", { name: /Field$/ })
      .last()
      .evaluate((field) => field.scrollIntoView());
    throw new Error("not yet in view");
  }).toPass({ intervals: [200] });
  return target;
}

/** A JPEG as a phone held upright saves it: 12 megapixels, lying on its side, with a place in its GPS tags. */
export async function phonePhoto(page: Page, place: string) {
  const dataURL = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    canvas.getContext("2d")?.fillRect(0, 0, 1, 1);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(dataURL.split(",")[1] ?? "", "base64");
  const tags = [
    "4d4d002a 00000008", // TIFF
    "0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000", // Orientation 6, and where the GPS tags are
    "0001 001c 0007 00000010 00000038 00000000", // GPSAreaInformation, of 16 bytes
  ];
  const exif = Buffer.concat([
    Buffer.from("Exif\0\0"),
    Buffer.from(tags.join("").replaceAll(" ", ""), "hex"),
    Buffer.alloc(16, place),
  ]);
  const segment = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return {
    name: "IMG 0042.JPG",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([jpeg.subarray(0, 2), segment, exif, jpeg.subarray(2)]),
  };
}
