import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The path of the machine's Chromium, or undefined for the one that Playwright downloads. */
export function findChromium(): string | undefined {
  const script = fileURLToPath(new URL("../ensure-chromium.sh", import.meta.url));
  return execFileSync(script, ["--print"], { encoding: "utf8" }).trim() || undefined;
}
