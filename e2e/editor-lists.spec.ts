import { openEditor, save, tapButton, test, waitForEditor } from "./support/editor.ts";
import { expect } from "./support/test.ts";

const field = (page, name) => page.locator(`[name='${name}']`);
const addItem = (page) => page.getByRole("button", { name: /^Add/ }).last().tap();

/** Saves so that the server gets the request, but the browser gets no answer. */
async function saveWithoutAnswer(page) {
  await page.route(page.url(), (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tapButton(page, "Save");
  await expect(page.getByText("No connection").first()).toBeVisible();
}

test("a save that is corrected after its answer was lost replaces the first, also after a reload", async ({
  page,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await openEditor(page, editorCamp, "/site/closed");
  await addItem(page);
  await field(page, "rates.closed.0.from").fill("2090-09-01");
  await field(page, "rates.closed.0.to").fill("2090-09-30");
  await saveWithoutAnswer(page);
  await field(page, "rates.closed.0.to").fill("2090-09-20");
  await saveWithoutAnswer(page);
  await field(page, "rates.closed.0.to").fill("2090-09-03");
  await page.reload();
  await expect(page.getByText("This is what you typed before")).toBeVisible();
  await save(page);
  await expect(page.locator(".item")).toHaveCount(1);
  await expect(field(page, "rates.closed.0.to")).toHaveValue("2090-09-03");
});

test("a sold-out night stays one night when its day is corrected, and a chosen last night stays", async ({
  page,
  editorCamp,
}) => {
  await openEditor(page, editorCamp, "/site/sold-out");
  await addItem(page);
  const first = field(page, "rates.sold_out.0.from");
  const last = field(page, "rates.sold_out.0.to");
  await first.fill("2090-01-20");
  await first.fill("2090-01-10");
  await expect(last).toHaveValue("2090-01-10");
  await last.fill("2090-01-12");
  await first.fill("2090-01-08");
  await expect(last).toHaveValue("2090-01-12");
});

test("Enter continues a list, and Enter in an empty item ends the list", async ({ page, editorCamp }) => {
  await openEditor(page, editorCamp, "/page");
  await field(page, "title").fill("Packing");
  await field(page, "text").tap();
  await page.getByLabel("List", { exact: true }).tap();
  await page.keyboard.type("Hat\nScarf\nWater\n\nThat is all.\n\n1. One\nTwo");
  await expect(field(page, "text")).toHaveValue("- Hat\n- Scarf\n- Water\n\nThat is all.\n\n1. One\n2. Two");
  await save(page);
  await page.goto(`${editorCamp.url}/packing`);
  await expect(page.locator(".prose ul li")).toHaveText(["Hat", "Scarf", "Water"]);
});

test("a typed currency sign is dropped, and a save without a connection shows only its failure", async ({
  page,
  context,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await openEditor(page, editorCamp, "/site/prices");
  await field(page, "tents.0.price").fill("₹13,499");
  await expect(field(page, "tents.0.price")).toHaveValue("13,499");
  await save(page);
  await waitForEditor(page);
  await context.setOffline(true);
  await field(page, "tents.0.price").fill("13,999");
  await tapButton(page, "Save");
  await expect(page.getByText("No connection").first()).toBeVisible();
  await expect(page.locator("[data-saved]")).toHaveCount(0);
});

test("what is typed after a page's rename got no answer is still there after a reload", async ({
  page,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED|status of 404/);
  await openEditor(page, editorCamp, "/page/terms");
  await field(page, "name").fill("conditions");
  await saveWithoutAnswer(page);
  await field(page, "text").fill("Typed afterwards.");
  await page.reload();
  await expect(field(page, "text")).toHaveValue("Typed afterwards.");
  await save(page);
  await expect(page).toHaveURL(/page\/conditions/);
});

test("the owner can cancel the removal of a tent on learning that its page goes too", async ({
  page,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 422/);
  await openEditor(page, editorCamp, "/site/tents");
  await tapButton(page, "Remove: Premium Swiss Tent");
  await expect(field(page, "tents.0.name")).toHaveValue("Super Deluxe Swiss Tent");
  await tapButton(page, "Save");
  await expect(page.getByText("also removes its page")).toBeInViewport();
  await page.getByRole("link", { name: "No, throw away my changes" }).tap();
  await expect(field(page, "tents.0.name")).toHaveValue("Premium Swiss Tent");
  await waitForEditor(page);
  await expect(page.getByText("This is what you typed before")).toHaveCount(0);
});

test("the copy of a season comes into view, and is still there after a reload", async ({ page, editorCamp }) => {
  await openEditor(page, editorCamp, "/site/seasons");
  await tapButton(page, "Add season");
  await field(page, "rates.seasons.0.from").fill("2090-10-01");
  await field(page, "rates.seasons.0.to").fill("2090-10-31");
  await field(page, "rates.seasons.0.prices.Deluxe Swiss Tent").fill("6500");
  await save(page);
  await page.getByText("Make a copy").tap();
  await field(page, "rates.seasons.0.raise_by").fill("10");
  // Enter must not save the form, which would lose the per cent.
  await page.keyboard.press("Enter");
  await tapButton(page, "Copy for next year");
  await expect(page.getByText("This is the copy")).toBeInViewport();
  await page.reload();
  await expect(field(page, "rates.seasons.1.prices.Deluxe Swiss Tent")).toHaveValue("7,150");
});
