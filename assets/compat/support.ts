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

/** Returns the entry at a path such as "css.selectors.has", if MDN's data has one. */
export function findEntry(path: string): Identifier | undefined {
  let found: unknown = compatData;
  for (const key of path.split(".")) found = (found as Identifier | undefined)?.[key];
  return found as Identifier | undefined;
}

function isSupportedIn(version: string, support: SimpleSupportStatement, prefixed: boolean): boolean {
  const isReached = (other: string) => other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  if (support.flags || support.alternative_name) return false;
  if (support.prefix && !prefixed) return false;
  const { version_added: added, version_removed: removed } = support;
  if (!added || !isReached(String(added))) return false;
  return !removed || !isReached(removed);
}

/** Returns those of the oldest browsers that lack a feature. Set `prefixed` if the CSS also has the -webkit- form. */
export function browsersLacking(path: string, { prefixed } = { prefixed: false }): string[] {
  const support = findEntry(path)?.__compat?.support;
  if (!support) return [];
  const lacking = browsers.filter(([browser, version]) => {
    // MDN gives either one statement or a list of them.
    const statements = [support[browser] ?? []].flat();
    return !statements.some((statement) => isSupportedIn(version, statement, prefixed));
  });
  return lacking.map(([browser, version]) => `${browser} ${version}`);
}
