// This script measures the figures in docs/performance.md. Start reading here: each entry of `parts` is one benchmark
// in a file of the same name. To run only some, name them: `npx tsx bench/main.ts bytes paint`.
import { chromium } from "@playwright/test";
import { launchCamp } from "../e2e/support/camp.ts";
import { chromiumArgs, findChromium } from "../e2e/support/chromium.ts";
import { withEverything } from "../e2e/support/everything.ts";
import warmUp from "../e2e/support/warm-up.ts";
import { bytes } from "./bytes.ts";
import { interactions } from "./interactions.ts";
import { scores } from "./lighthouse.ts";
import { paint } from "./paint.ts";
import type { Part } from "./report.ts";
import { throughput } from "./throughput.ts";

const parts: Record<string, Part> = { bytes, paint, interactions, lighthouse: scores, throughput };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !parts[name]);
if (unknown) throw new Error(`there is no part called ${unknown}; choose from ${Object.keys(parts).join(", ")}`);

await warmUp();

const camp = await launchCamp({ production: true, site: withEverything });
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
try {
  for (const name of chosen) await parts[name]?.({ camp, browser });
} finally {
  await browser.close();
  await camp.stop();
}
