import { readFileSync } from "node:fs";
import { open, press, ready, save, signIn, test } from "./support/editor.ts";
import { png } from "./support/gallery.ts";
import { expect } from "./support/test.ts";
import { axeFaults, htmlFaults } from "./support/violations.ts";

const guestSees = async (page, url) => (await page.request.get(url)).text();
const file = (name, grey) => ({ name, mimeType: "image/png", buffer: png(96, 64, grey) });

test("an owner mends a mistake, previews a price, saves it and puts it back", async ({ page, own, consoleErrors }) => {
  consoleErrors.expect(/status of 422/);
  await open(page, own, "");
  await page.getByRole("link", { name: "Prices", exact: true }).tap();
  await ready(page);
  const price = page.getByLabel("Premium Swiss Tent");
  await price.fill("14000 + GST");
  await press(page, "Save");
  await expect(price).toBeFocused();
  await expect(price).toHaveAccessibleDescription(/14000 \+ GST/);

  await price.fill("14000");
  await press(page, "Preview");
  await expect(page.locator("main table")).toContainText("₹14,000");
  expect(await guestSees(page, `${own.url}/rates`)).not.toContain("₹14,000");
  await page.goBack();
  await ready(page);
  await expect(price).toHaveValue("14000");
  await expect(price).toBeEnabled();
  await save(page);
  expect(await guestSees(page, `${own.url}/rates`)).toContain("₹14,000");

  await press(page, "Put back");
  await expect(page.locator("[data-saved]")).toContainText("₹14,000 → ₹12,999");
});

test("typed work survives a reload, a lost answer and an expired sign-in, and is saved once", async ({
  page,
  context,
  own,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED|status of 401/);
  await open(page, own, "/site/notices");
  await page.getByRole("button", { name: /^Add/ }).tap();
  const text = page.locator("[name='notices.0.text']");
  await text.fill("The road is open again");
  await page.reload();
  await expect(text).toHaveValue("The road is open again");

  await context.clearCookies();
  await press(page, "Save");
  await signIn(page, own);
  await expect(text).toHaveValue("The road is open again");

  await page.route("**/edit/site/notices", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Save");
  await expect(page.getByText("No connection").first()).toBeVisible();
  await save(page);
  await expect(page.locator(".item")).toHaveCount(1);
  expect(readFileSync(own.siteFile, "utf8").match(/The road is open again/g)).toHaveLength(1);
});

test("a new page gets strong text, a link and a picture from the phone by its buttons", async ({ page, own }) => {
  await open(page, own, "/page");
  await page.locator("[name=title]").fill("Holi");
  const text = page.locator("[name=text]");
  await text.fill("Colours");
  await text.selectText();
  await page.getByLabel("Strong").tap();
  await expect(text).toHaveValue("**Colours**");
  await text.press("Control+End");
  await text.pressSequentially(" and ");
  await press(page, "Link");
  await page.getByRole("dialog").getByRole("button", { name: "/terms" }).tap();
  await expect(text).toHaveValue(/terms\)$/);
  await press(page, "Picture");
  await page.locator("dialog [type=file]").setInputFiles(file("IMG_0042.png", 90));
  await expect(text).toHaveValue("**Colours** and [Booking terms](/terms)\n\n![](images/IMG_0042.png)");
  await save(page);

  await page.goto(`${own.url}/holi`);
  await expect(page.locator(".prose strong")).toHaveText("Colours");
  await expect(page.locator(".prose img")).toHaveJSProperty("complete", true);
  await expect(page.locator(".prose img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("photos go up several at a time, and one that fails is sent again alone", async ({ page, own, consoleErrors }) => {
  consoleErrors.allow(/ERR_FAILED/);
  await open(page, own, "/photos");
  await page.getByLabel("Album", { exact: true }).fill("Food");
  const large = { name: "large.pdf", mimeType: "application/pdf", buffer: Buffer.alloc(21_000_000) };
  await page.locator("[type=file]").setInputFiles([file("a.png", 10), file("a.png", 200), large]);
  await page.locator("[data-caption]").nth(1).fill("Thali");
  await page.route("**/edit/photos", (route) => route.abort(), { times: 1 });
  await press(page, "Upload");
  const statuses = page.locator("[data-status]");
  await expect(statuses).toHaveText([/No connection/, "Saved.", /larger than 20 MB/]);
  await expect(page.locator("[data-upload]")).not.toHaveAttribute("aria-busy");
  const asksBeforeLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asksBeforeLeaving()).toBe(true);
  await press(page, "Upload");
  await expect(statuses).toHaveText(["Saved.", "Saved.", /larger than 20 MB/]);
  expect(await asksBeforeLeaving()).toBe(false);

  await page.locator("[type=file]").setInputFiles({ ...large, name: "tariff.pdf", buffer: Buffer.from("%PDF-1.4\n") });
  await expect(page.locator("[data-caption]").last()).toBeHidden();
  await press(page, "Upload");
  await expect(page.locator("#library")).toContainText("tariff.pdf");

  await page.goto(`${own.url}/gallery?album=food`);
  await expect(page.locator("[data-part=photo]")).toHaveCount(2);
  await expect(page.getByAltText("Thali")).toBeVisible();
});

test("one day is enough for a sold-out night", async ({ page, own }) => {
  await open(page, own, "/site/sold-out");
  await page.getByRole("button", { name: /^Add/ }).tap();
  await page.getByLabel("First night").fill("2090-12-31");
  await save(page);
  await expect(page.getByLabel("Last night")).toHaveValue("2090-12-31");
});

test("erasing a guest takes an unsaved note on them off the device", async ({ page, own }) => {
  await page.goto(`${own.url}/contact`);
  const form = await page
    .locator("form[action*=contact]")
    .first()
    .evaluate((form) => [...new FormData(form)]);
  const guest = { name: "Guest", email: "guest@example.org", message: "Is there room for two?" };
  await page.request.post(`${own.url}/contact`, { form: { ...Object.fromEntries(form), ...guest } });
  await open(page, own, "/enquiries");
  await page.locator(".enquiry-row").tap();
  await ready(page);
  await page.getByLabel("Your note").fill("Has a bad knee");
  const kept = () => page.evaluate(() => Object.values(localStorage).join());
  expect(await kept()).toContain("knee");
  await page.getByRole("link", { name: "Erase this guest" }).tap();
  await expect(page).toHaveURL(/erase$/);
  await ready(page);
  await press(page, "Erase for good");
  await expect(page.getByRole("heading", { name: "Erased" })).toBeVisible();
  expect(await kept()).not.toContain("knee");
});

test("a list is reordered, and pictures are chosen for it", async ({ page, own }) => {
  await open(page, own, "/site/tents");
  await press(page, "Move down: Premium Swiss Tent");
  await expect(page.getByRole("button", { name: "Move down: Premium Swiss Tent" })).toBeFocused();
  await page.locator(".item summary").first().tap();
  await page.locator("[value='add tents.0.photos']").tap();
  for (const name of ["hero-2", "hero-3"]) await page.locator(`dialog [value='images/${name}.jpg']`).tap();
  await press(page, "Done");
  await expect(page.locator("[name='tents.0.photos.4']")).toHaveValue("images/hero-3.jpg");
  await save(page);
  expect(readFileSync(own.siteFile, "utf8")).toMatch(
    /\ntents:\n {2}- name: Super Deluxe.*?hero-2.jpg\n.*?name: Premium/s,
  );
});

// The editor leaves out default types, has paths for ids, repeats names, and groups a whole form to disable it.
const style = {
  "no-implicit-button-type": "off",
  "no-implicit-input-type": "off",
  "valid-id": ["error", { relaxed: true }],
  "wcag/h71": "off",
  "form-dup-name": "off",
};

for (const language of ["en", "hi"]) {
  test(`the screens in ${language} are valid, accessible and fit a small phone`, async ({ page, own }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, own, "");
    for (const path of ["", "/site/party", "/page/terms", "/photos", "/translate/hi", "/enquiries"]) {
      const response = await page.goto(`${own.url}/edit${path}?language=${language}`);
      await ready(page);
      expect(await htmlFaults(await response.text(), style), path).toEqual([]);
      expect(await axeFaults(page), path).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    }
  });
}
