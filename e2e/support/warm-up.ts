import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { project, warmCache } from "./camp.ts";

/** Converts the sample's pictures once. Otherwise every server would convert them while tests or benchmarks run. */
export default async function warmUp() {
  console.log("Preparing the sample's pictures, which takes minutes the first time.");
  const dataDir = dirname(warmCache);
  mkdirSync(dataDir, { recursive: true });
  const binary = join(project, "bin/camp");
  await promisify(execFile)(binary, ["media"], { env: { PATH: process.env.PATH, DATA_DIR: dataDir } });
}
