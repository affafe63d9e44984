import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Camp, type CampOptions, launchCamp } from "./camp.ts";

export { expect };

interface Fixtures {
  /** Starts a server for this test alone. Open it with page.goto(server.url + path). */
  startCamp: (options?: CampOptions) => Promise<Camp>;
  /**
   * A test fails on any uncaught error or console error, such as a hydration warning or a CSP violation, unless it
   * names that error here.
   */
  consoleErrors: {
    /** An error that matches must appear by the end of the test. */
    expect: (pattern: RegExp) => void;
    /** An error that matches may appear. */
    allow: (pattern: RegExp) => void;
  };
}

export const test = base.extend<Fixtures, { camp: Camp }>({
  // All tests of one worker share this server, which has the sample content. page.goto("/about") opens it.
  camp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const camp = await launchCamp();
      await use(camp);
      await camp.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ camp }, use) => use(camp.url),

  startCamp: async ({ context }, use) => {
    const started: Camp[] = [];
    await use(async (options) => {
      const camp = await launchCamp(options);
      started.push(camp);
      return camp;
    });
    // An open page would report the requests that the stopping server drops.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(started.map((camp) => camp.stop()));
  },

  consoleErrors: [
    async ({ context }, use) => {
      const seen: string[] = [];
      const required: RegExp[] = [];
      // Chromium reports it as an error when a navigation cuts a view transition short.
      const allowed = [/Transition was (aborted|skipped)/];
      context.on("console", (message) => {
        if (message.type() === "error") seen.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => seen.push(`Uncaught ${error.error().stack || error.error()}`));

      await use({ expect: (pattern) => required.push(pattern), allow: (pattern) => allowed.push(pattern) });

      for (const pattern of required) {
        await expect.poll(() => seen.join("\n"), "an expected console error").toMatch(pattern);
      }
      const known = [...required, ...allowed];
      const unexpected = seen.filter((text) => !known.some((pattern) => pattern.test(text)));
      expect(unexpected, "unexpected console errors").toEqual([]);
    },
    { auto: true },
  ],
});

/** Scrolls to an island and waits until React has taken it over. */
export async function readyIsland(page: Page, name: string): Promise<Locator> {
  const root = page.locator(`[data-island=${name}]`);
  await root.evaluate((element) => element.scrollIntoView({ block: "nearest", behavior: "instant" }));
  await expect(root).toHaveAttribute("data-ready");
  return root;
}

/** Stops the page's timers and animation frames until page.clock.runFor moves them. Call it before page.goto. */
export async function freezeClock(page: Page, now = new Date()) {
  await page.clock.install({ time: now.getTime() - 3_600_000 });
  await page.clock.pauseAt(now);
}

/** Holds back every script but the loader, until the returned function is called. */
export async function holdScripts(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/assets\/(?!loader-).*\.js$/, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}
