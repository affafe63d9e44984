import { openEditor, ownersEmail, signIn, tapButton, test, waitForEditor } from "./support/editor.ts";
import { phone } from "./support/phone.ts";
import { expect } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";
import { downloadsOf, totalBytes } from "./support/weigh.ts";

const deluxeMonth = "/calendar?month=2090-01&tent=deluxe-swiss-tent";

const withBusyMonth = (yaml: string) =>
  yaml
    .replace(
      "\n  seasons:\n",
      "$&    - {name: Deep winter, from: 3 January 2090, to: 15 January 2090, prices: {Deluxe Swiss Tent: 11000}}\n",
    )
    .replace("\n  sold_out:\n", "$&    - {from: 8 January 2090, to: 11 January 2090}\n")
    .replace("\n  closed:\n", "$&    - {from: 25 January 2090, to: 27 January 2090}\n");

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("three taps from the first screen sell out tonight", async ({ page, editorCamp }) => {
    await page.goto(`${editorCamp.url}/edit`);
    await signIn(page, editorCamp);
    const tonight = page.locator("[aria-current=date]");

    await page.getByRole("link", { name: "Calendar" }).tap();
    await tonight.tap();
    await tapButton(page, "Mark sold out");

    await expect(page.locator("[data-saved]")).toContainText("The site is up to date");
    await expect(page.getByRole("checkbox", { name: /Sold out/ })).toHaveCount(1);
  });
});

test("a tap on a night shows its season, on a page that is accessible and fits a phone", async ({
  page,
  startCamp,
}) => {
  const camp = await startCamp({ env: { EDITORS: ownersEmail }, site: withBusyMonth });
  await openEditor(page, camp, deluxeMonth);
  const details = page.locator("#night-2090-01-04-details");
  await expect(details).toBeHidden();
  await page.getByRole("checkbox", { name: "Wed 4 January 2090" }).tap();
  await expect(details).toContainText("₹11,000 · Deep winter");
  await expect(details).toBeInViewport({ ratio: 1 });

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  expect(await axeViolations(page)).toEqual([]);
  const html = await (await page.request.get(page.url())).text();
  const rules = { "form-dup-name": ["error", { shared: ["checkbox", "submit"] }] };
  expect(await htmlViolations(html, rules)).toEqual([]);
});

for (const language of ["en", "hi"]) {
  test(`the first load of a month in ${language} is under 100 kB`, async ({ page, browser, startCamp }) => {
    const camp = await startCamp({ production: true, env: { EDITORS: ownersEmail }, site: withBusyMonth });
    await openEditor(page, camp, "");
    // This browser is signed in, and has nothing in its cache.
    const context = await browser.newContext({ ...phone, storageState: await page.context().storageState() });
    const firstVisit = await context.newPage();
    const downloads = downloadsOf(firstVisit);
    await firstVisit.goto(`${camp.url}/edit${deluxeMonth}&language=${language}`, { waitUntil: "networkidle" });
    await waitForEditor(firstVisit);
    await expect(firstVisit.getByRole("checkbox")).toHaveCount(31);

    for (const type of ["document", "stylesheet", "script", "font"]) {
      expect(totalBytes(downloads, type), `bytes of ${type}`).toBeGreaterThan(0);
    }
    expect(totalBytes(downloads)).toBeLessThan(100_000);
    await context.close();
  });
}
