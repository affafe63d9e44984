// This benchmark measures how many bytes a phone downloads for each page and for some forms of the editor.
import { launchCamp } from "../e2e/support/camp.ts";
import { phone } from "../e2e/support/phone.ts";
import { downloadsOf, hindiPaths, measureDownloads, paths, totalBytes } from "../e2e/support/weigh.ts";
import { type Part, report, round } from "./report.ts";

export const bytes: Part = async ({ camp, browser }) => {
  const kB = (count: number) => round(count / 1000, 1);
  const rows: Record<string, Record<string, number>> = {};
  for (const path of [...paths, ...hindiPaths]) {
    const { beforeHero, firstView, all } = await measureDownloads(browser, camp.url + path);
    rows[path] = {
      "HTML and CSS": kB(totalBytes(all, "document") + totalBytes(all, "stylesheet")),
      "scripts before the pictures": kB(totalBytes(beforeHero, "script")),
      "all scripts": kB(totalBytes(all, "script")),
      "first view": kB(totalBytes(firstView)),
    };
  }
  report("kB sent to a 390 px phone at 2×, with an empty cache", rows);

  const editorCamp = await launchCamp({ production: true, env: { EDITORS: "owner@example.org" } });
  const forms: Record<string, Record<string, number>> = {};
  for (const path of ["/edit/site/prices", "/edit/site/tents", "/edit/site/prices?language=hi"]) {
    const context = await browser.newContext(phone);
    const page = await context.newPage();
    const form = { email: "owner@example.org", code: editorCamp.run("sign-in", "owner@example.org") };
    await page.request.post(`${editorCamp.url}/edit/sign-in`, { form });
    const downloads = downloadsOf(page);
    await page.goto(editorCamp.url + path, { waitUntil: "networkidle" });
    forms[path] = { "first load": kB(totalBytes(downloads)) };
  }
  await editorCamp.stop();
  report("kB sent to the same phone for a form of the editor", forms);
};
