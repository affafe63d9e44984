/** The oldest browsers in which everything must be readable and usable. Bundles and the lint check follow this list. */
export const oldestBrowsers = { ios: "15.4", safari: "15.4", chrome: "99", firefox: "140" };

/** The same, as esbuild writes it. */
export const target = Object.entries(oldestBrowsers).map(([browser, version]) => browser + version);
