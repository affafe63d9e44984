import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { oldestBrowsers } from "../browsers.ts";

export const compatData: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const browsers = [
  ["safari_ios", oldestBrowsers.ios],
  ["safari", oldestBrowsers.safari],
  ["chrome_android", oldestBrowsers.chrome],
  ["chrome", oldestBrowsers.chrome],
  ["firefox", oldestBrowsers.firefox],
] as const;

/** The entry at a path such as "css.selectors.has", if the data has one. */
export function findEntry(path: string): Identifier | undefined {
  let found: unknown = compatData;
  for (const key of path.split(".")) found = (found as Identifier | undefined)?.[key];
  return found as Identifier | undefined;
}

function isSupportedIn(version: string, support: SimpleSupportStatement, prefixed: boolean): boolean {
  const notAfter = (other: string) => other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  const { version_added: added, version_removed: removed } = support;
  if (support.flags || support.alternative_name || (support.prefix && !prefixed)) return false;
  return Boolean(added) && notAfter(String(added)) && !(removed && notAfter(removed));
}

/** The oldest browsers that lack a feature. `prefixed` says that its -webkit- form is given as well. */
export function browsersLacking(path: string, prefixed = false): string[] {
  const support = findEntry(path)?.__compat?.support;
  if (!support) return [];
  return browsers
    .filter(
      ([browser, version]) => ![support[browser] ?? []].flat().some((each) => isSupportedIn(version, each, prefixed)),
    )
    .map(([browser, version]) => `${browser} ${version}`);
}
