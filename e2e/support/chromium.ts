import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The path of the machine's Chromium, or undefined for the one that Playwright downloads. */
export function findChromium(): string | undefined {
  const script = fileURLToPath(new URL("../ensure-chromium.sh", import.meta.url));
  return execFileSync(script, ["--print"], { encoding: "utf8" }).trim() || undefined;
}

// A full Chromium starts a renderer for the address bar of every window, which costs more than most tests.
// This flag replaces Playwright's own, so the features that it turns off and that matter here are repeated.
const disabled = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "InitialWebUI"],
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "MediaRouter", "PaintHolding", "OptimizationHints", "Translate"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"],
];
export const chromiumArgs = [`--disable-features=${disabled.join()}`];
