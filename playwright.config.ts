import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/warm-up.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // The timeouts are long because the server converts pictures while a test with its own media runs.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "site", testIgnore: "peers/**" },
    // The tests in e2e/peers need programs other than Chromium. `make test-peers` runs them.
    { name: "peers", testDir: "e2e/peers" },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
    screenshot: "only-on-failure",
  },
});
