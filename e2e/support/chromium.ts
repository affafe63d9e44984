import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The path of the machine's Chromium, or undefined for the one that Playwright downloads. */
export function findChromium(): string | undefined {
  const script = fileURLToPath(new URL("../ensure-chromium.sh", import.meta.url));
  return execFileSync(script, ["--print"], { encoding: "utf8" }).trim() || undefined;
}

// A full Chromium starts a renderer for the address bar of every window, which takes longer than most tests.
const addressBarFeatures = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
];

// Our --disable-features replaces the one that Playwright passes, so it repeats those of its features that matter here.
const playwrightFeatures = [
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
  "OptimizationHints",
  "Translate",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "NetworkTimeServiceQuerying",
  "PreconnectToSearch",
  "AimEnabled",
];

const disabled = [...addressBarFeatures, ...playwrightFeatures];
export const chromiumArgs = [`--disable-features=${disabled.join()}`];
