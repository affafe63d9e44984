import { readFileSync } from "node:fs";
import { openEditor, save, signIn, tapButton, test, waitForEditor } from "./support/editor.ts";
import { png } from "./support/gallery.ts";
import { expect } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";

const publicHtml = async (page, url) => (await page.request.get(url)).text();
const pngFile = (name, grey) => ({ name, mimeType: "image/png", buffer: png(96, 64, grey) });

test("an owner fixes an error, previews a price, saves it and undoes the save", async ({
  page,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.expect(/status of 422/);
  await openEditor(page, editorCamp, "");
  await page.getByRole("link", { name: "Prices", exact: true }).tap();
  await waitForEditor(page);
  const price = page.getByLabel("Premium Swiss Tent");
  await price.fill("14000 + GST");
  await tapButton(page, "Save");
  await expect(price).toBeFocused();
  await expect(price).toHaveAccessibleDescription(/14000 \+ GST/);

  await price.fill("14000");
  await tapButton(page, "Preview");
  await expect(page.locator("main table")).toContainText("₹14,000");
  expect(await publicHtml(page, `${editorCamp.url}/rates`)).not.toContain("₹14,000");
  await page.goBack();
  await waitForEditor(page);
  await expect(price).toHaveValue("14000");
  await expect(price).toBeEnabled();
  await save(page);
  expect(await publicHtml(page, `${editorCamp.url}/rates`)).toContain("₹14,000");

  await tapButton(page, "Put back");
  await expect(page.locator("[data-saved]")).toContainText("₹14,000 → ₹12,999");
});

test("typed work survives a reload, a lost answer and an expired sign-in, and is saved once", async ({
  page,
  context,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED|status of 401/);
  await openEditor(page, editorCamp, "/site/notices");
  await page.getByRole("button", { name: /^Add/ }).tap();
  const text = page.locator("[name='notices.0.text']");
  await text.fill("The road is open again");
  await page.reload();
  await expect(text).toHaveValue("The road is open again");

  await context.clearCookies();
  await tapButton(page, "Save");
  await signIn(page, editorCamp);
  await expect(text).toHaveValue("The road is open again");

  await page.route("**/edit/site/notices", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tapButton(page, "Save");
  await expect(page.getByText("No connection").first()).toBeVisible();
  await save(page);
  await expect(page.locator(".item")).toHaveCount(1);
  expect(readFileSync(editorCamp.siteFile, "utf8").match(/The road is open again/g)).toHaveLength(1);
});

test("a new page gets strong text, a link and a picture from the phone by its buttons", async ({
  page,
  editorCamp,
}) => {
  await openEditor(page, editorCamp, "/page");
  await page.locator("[name=title]").fill("Holi");
  const text = page.locator("[name=text]");
  await text.fill("Colours");
  await text.selectText();
  await page.getByLabel("Strong").tap();
  await expect(text).toHaveValue("**Colours**");
  await text.press("Control+End");
  await text.pressSequentially(" and ");
  await tapButton(page, "Link");
  await page.getByRole("dialog").getByRole("button", { name: "/terms" }).tap();
  await expect(text).toHaveValue(/terms\)$/);
  await tapButton(page, "Picture");
  await page.locator("dialog [type=file]").setInputFiles(pngFile("IMG_0042.png", 90));
  await expect(text).toHaveValue("**Colours** and [Booking terms](/terms)\n\n![](images/IMG_0042.png)");
  await save(page);

  await page.goto(`${editorCamp.url}/holi`);
  await expect(page.locator(".prose strong")).toHaveText("Colours");
  await expect(page.locator(".prose img")).toHaveJSProperty("complete", true);
  await expect(page.locator(".prose img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("several photos are uploaded at once, and one that fails is sent again alone", async ({
  page,
  editorCamp,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await openEditor(page, editorCamp, "/photos");
  await page.getByLabel("Album", { exact: true }).fill("Food");
  const large = { name: "large.pdf", mimeType: "application/pdf", buffer: Buffer.alloc(21_000_000) };
  const files = [pngFile("wrong.png", 90), pngFile("a.png", 10), pngFile("a.png", 200), large];
  await page.locator("[type=file]").setInputFiles(files);
  await expect(page.locator("[data-preview]").first()).toBeVisible();
  await page.getByRole("button", { name: "Do not upload this file" }).first().tap();
  await page.locator("[data-caption]").nth(1).fill("Thali");
  await page.route("**/edit/photos", (route) => route.abort(), { times: 1 });
  await tapButton(page, "Upload");
  const statuses = page.locator("[data-status]");
  await expect(statuses).toHaveText([/No connection/, "Saved.", /larger than 20 MB/]);
  await expect(page.locator("[data-upload]")).not.toHaveAttribute("aria-busy");
  const asksBeforeLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asksBeforeLeaving(), "asks before leaving while a photo is unsent").toBe(true);
  await tapButton(page, "Upload");
  await expect(statuses).toHaveText(["Saved.", "Saved.", /larger than 20 MB/]);
  expect(await asksBeforeLeaving(), "asks before leaving after the upload").toBe(false);

  await page.locator("[type=file]").setInputFiles({ ...large, name: "tariff.pdf", buffer: Buffer.from("%PDF-1.4\n") });
  await expect(page.locator("[data-caption]").last()).toBeHidden();
  await tapButton(page, "Upload");
  await expect(page.locator("#library")).toContainText("tariff.pdf");

  await page.goto(`${editorCamp.url}/gallery?album=food`);
  await expect(page.locator("[data-part=photo]")).toHaveCount(2);
  await expect(page.getByAltText("Thali")).toBeVisible();
});

test("one day is enough for a sold-out night", async ({ page, editorCamp }) => {
  await openEditor(page, editorCamp, "/site/sold-out");
  await page.getByRole("button", { name: /^Add/ }).tap();
  await page.getByLabel("First night").fill("2090-12-31");
  await save(page);
  await expect(page.getByLabel("Last night")).toHaveValue("2090-12-31");
});

test("erasing a guest removes an unsaved note about them from the device", async ({ page, editorCamp }) => {
  await page.goto(`${editorCamp.url}/contact`);
  const form = await page
    .locator("form[action*=contact]")
    .first()
    .evaluate((form) => [...new FormData(form)]);
  const guest = { name: "Guest", email: "guest@example.org", message: "Is there room for two?" };
  await page.request.post(`${editorCamp.url}/contact`, { form: { ...Object.fromEntries(form), ...guest } });
  await openEditor(page, editorCamp, "/enquiries");
  await page.locator(".enquiry-row").tap();
  await waitForEditor(page);
  await page.getByLabel("Your note").fill("Has a bad knee");
  const storedDrafts = () => page.evaluate(() => Object.values(localStorage).join());
  expect(await storedDrafts()).toContain("knee");
  await page.getByRole("link", { name: "Erase this guest" }).tap();
  await expect(page).toHaveURL(/erase$/);
  await waitForEditor(page);
  await tapButton(page, "Erase for good");
  await expect(page.getByRole("heading", { name: "Erased" })).toBeVisible();
  expect(await storedDrafts()).not.toContain("knee");
});

test("a list is reordered, and pictures are chosen for it", async ({ page, editorCamp }) => {
  await openEditor(page, editorCamp, "/site/tents");
  await tapButton(page, "Move down: Premium Swiss Tent");
  await expect(page.getByRole("button", { name: "Move down: Premium Swiss Tent" })).toBeFocused();
  await page.locator(".item summary").first().tap();
  await page.locator("[value='add tents.0.photos']").tap();
  for (const name of ["hero-2", "hero-3"]) await page.locator(`dialog [value='images/${name}.jpg']`).tap();
  await tapButton(page, "Done");
  await expect(page.locator("[name='tents.0.photos.4']")).toHaveValue("images/hero-3.jpg");
  await expect(page.locator("[name='tents.0.photos.4']"), "the path beside a thumbnail").toBeHidden();
  await save(page);
  expect(readFileSync(editorCamp.siteFile, "utf8")).toMatch(
    /\ntents:\n {2}- name: Super Deluxe.*?hero-2.jpg\n.*?name: Premium/s,
  );
});

const editorHtmlRules = {
  // The editor leaves out the default types of buttons and inputs.
  "no-implicit-button-type": "off",
  "no-implicit-input-type": "off",
  // A field's id is its path, such as tents.0.name.
  "valid-id": ["error", { relaxed: true }],
  // One fieldset without a legend wraps the whole form, so that the form can be disabled.
  "wcag/h71": "off",
  // Several controls may have the same name.
  "form-dup-name": "off",
};

for (const language of ["en", "hi"]) {
  test(`the screens in ${language} are valid, accessible and fit a small phone`, async ({ page, editorCamp }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openEditor(page, editorCamp, "");
    for (const path of ["", "/site/party", "/page/terms", "/photos", "/translate/hi", "/enquiries"]) {
      const response = await page.goto(`${editorCamp.url}/edit${path}?language=${language}`);
      await waitForEditor(page);
      expect(await htmlViolations(await response.text(), editorHtmlRules), `HTML of /edit${path}`).toEqual([]);
      expect(await axeViolations(page), `accessibility of /edit${path}`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `width of /edit${path}`).toBe(320);
    }
  });
}
