import { openEditor, ownersEmail, test, waitForEditor } from "./support/editor.ts";
import { expect } from "./support/test.ts";

const withSoldOutNight = (yaml: string) =>
  yaml
    .replace("#payment_note:", "payment_note:")
    .replace("\n  sold_out:\n", "$&    - {from: 8 January 2090, to: 8 January 2090}\n");

test("Copy puts the ready message on the clipboard, and says so", async ({ page, context, startCamp }) => {
  const camp = await startCamp({ env: { EDITORS: ownersEmail } });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openEditor(page, camp, "/enquiries/new");
  await page.locator("[name=name]").fill("Sample Caller");
  await page.locator("[name=email]").fill("caller@example.org");
  await page.locator("[name=email]").press("Enter");
  const message = page.locator("[data-message=question]");
  await expect(message).toBeVisible();
  await waitForEditor(page);

  await message.getByRole("button", { name: "Copy" }).tap();
  await expect(message.getByRole("status")).toHaveText("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Hello Sample Caller.*\n\n[\s\S]*\/stay\/[0-9a-f]{32}/);
});

test("the form hides the payment note while it says that the stay is sold out", async ({ page, startCamp }) => {
  const camp = await startCamp({ site: withSoldOutNight });
  await page.goto(`${camp.url}/contact?checkin=2090-01-07&checkout=2090-01-09`);
  const note = page.getByText("We ask for payment only after");
  await expect(page.locator("#estimate")).toContainText("Sold out");
  await expect(note).toBeHidden();
  await page.locator("[name=checkout]").fill("2090-01-08");
  await expect(note).toBeVisible();
});
