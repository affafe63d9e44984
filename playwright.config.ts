import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/warm-up.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because a test with media of its own has its pictures converted as it runs.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "site", testIgnore: "peers/**" },
    // These need other programs beside Chromium: see `make test-peers`.
    { name: "peers", testDir: "e2e/peers" },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
    screenshot: "only-on-failure",
  },
});
