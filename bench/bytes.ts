import { hindiPaths, paths, total, weigh } from "../e2e/support/weigh.ts";
import { type Part, report, round } from "./report.ts";

export const bytes: Part = async ({ camp, browser }) => {
  const kB = (count: number) => round(count / 1000, 1);
  const rows: Record<string, Record<string, number>> = {};
  for (const path of [...paths, ...hindiPaths]) {
    const { beforeHero, firstView, all } = await weigh(browser, camp.url + path);
    rows[path] = {
      "HTML and CSS": kB(total(all, "document") + total(all, "stylesheet")),
      "scripts before the pictures": kB(total(beforeHero, "script")),
      "all scripts": kB(total(all, "script")),
      "first view": kB(total(firstView)),
    };
  }
  report("kB sent to a 390 px phone at 2×, with an empty cache", rows);
};
