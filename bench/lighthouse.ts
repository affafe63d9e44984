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
  const flags = `--headless --disable-quic ${chromiumArgs.join(" ")}${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    "--disable-full-page-screenshot",
    `--chrome-flags=${flags}`,
  ];
  const { stdout } = await promisify(execFile)("node_modules/.bin/lighthouse", [url, ...options], {
    env: { ...process.env, CHROME_PATH: findChromium() },
    maxBuffer: 1 << 26,
  });
  return JSON.parse(stdout);
}

export const scores: Part = async ({ camp }) => {
  const runs = await interleaved(
    3,
    paths.map((path) => () => lighthouse(camp.url + path)),
  );
  const rows = runs.map((results, i) => {
    const middle = (read: (result: Result) => number | null | undefined) =>
      median(results.map((r) => read(r) ?? Number.NaN));
    const categories = Object.keys(results[0]?.categories ?? {});
    const row = {
      ...Object.fromEntries(categories.map((name) => [name, round(100 * middle((r) => r.categories[name]?.score))])),
      "LCP ms": round(middle((r) => r.audits["largest-contentful-paint"]?.numericValue)),
      "back-forward cache": middle((r) => r.audits["bf-cache"]?.score) === 1 ? "yes" : "no",
    };
    return [paths[i], row];
  });
  report("Lighthouse, mobile, median of 3", Object.fromEntries(rows));
};
