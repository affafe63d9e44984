// This benchmark runs Lighthouse on each page.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromiumArgs, findChromium } from "../e2e/support/chromium.ts";
import { paths as englishPaths } from "../e2e/support/weigh.ts";
import { interleaved, median, type Part, report, round } from "./report.ts";

const paths = [...englishPaths, "/hi"];

interface Result {
  categories: Record<string, { score: number }>;
  audits: Record<string, { score: number | null; numericValue?: number }>;
}

async function lighthouse(url: string): Promise<Result> {
  const sandboxFlag = process.getuid?.() === 0 ? " --no-sandbox" : "";
  const flags = `--headless --disable-quic ${chromiumArgs.join(" ")}${sandboxFlag}`;
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    "--disable-full-page-screenshot",
    `--chrome-flags=${flags}`,
  ];
  const { stdout } = await promisify(execFile)("node_modules/.bin/lighthouse", [url, ...options], {
    env: { ...process.env, CHROME_PATH: findChromium() },
    maxBuffer: 64 * 1024 * 1024,
  });
  return JSON.parse(stdout);
}

export const scores: Part = async ({ camp }) => {
  const runs = await interleaved(
    3,
    paths.map((path) => () => lighthouse(camp.url + path)),
  );
  const rows = runs.map((results, i) => {
    const medianOf = (read: (result: Result) => number | null | undefined) =>
      median(results.map((result) => read(result) ?? Number.NaN));
    const row: Record<string, number | string> = {};
    for (const name of Object.keys(results[0]?.categories ?? {})) {
      row[name] = round(100 * medianOf(({ categories }) => categories[name]?.score));
    }
    row["LCP ms"] = round(medianOf(({ audits }) => audits["largest-contentful-paint"]?.numericValue));
    row["back-forward cache"] = medianOf(({ audits }) => audits["bf-cache"]?.score) === 1 ? "yes" : "no";
    return [paths[i], row];
  });
  report("Lighthouse, mobile, median of 3", Object.fromEntries(rows));
};
