/** The oldest browsers in which everything must be readable and usable. The build and compat/check.ts use this list. */
export const oldestBrowsers = { ios: "15.4", safari: "15.4", chrome: "99", firefox: "140" };

/** The same list in the form of esbuild's `target` option. */
export const target = Object.entries(oldestBrowsers).map(([browser, version]) => browser + version);
