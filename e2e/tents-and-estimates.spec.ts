import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  chooseChildren,
  expectFields,
  field,
  fill,
  guest,
  openForm,
  sendButton,
  storedEnquiries,
} from "./support/form.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";

test.use(phone);

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const firstTotal = (page) => page.locator(".estimate .price").first();

/** Edits the files of a running server, as an owner would. */
function addOwnersContent(camp) {
  const write = (name: string, text: string) => writeFileSync(join(dirname(camp.siteFile), name), text);
  write(
    "pages/safari.md",
    "---\ntitle: Camel safari\nimage: images/hero-2.jpg\nmenu: header\n---\nWe leave at four.\n",
  );
  write(
    "pages/diwali.md",
    `---\ntitle: Diwali offer\nhome: yes\nfrom: ${inDays(-1)}\nto: ${inDays(19)}\n---\nThree for two.\n`,
  );
  write("pages/terms.md", "---\ntitle: Booking terms\n---\n# Refunds\nIn full until a week before.\n");
  write(
    "site.yaml",
    readFileSync(camp.siteFile, "utf8")
      .replace("\nnotices:\n", '$&  - text: "The road is closed: call us"\n')
      .replace("  tax:\n", "$&    - {up_to: 7500, percent: 5}\n    - {percent: 18}\n")
      .replace("  extras:\n", "$&    - {name: Jeep ride, price: 1200, per: ride}\n")
      .replace(
        "      - images/tent-deluxe.jpg\n",
        "$&      - gallery-images/TRSDC-01.jpg\n      - gallery-images/TRSDC-02.jpg\n",
      ),
  );
}

test("an owner adds pages, a notice, tax, an extra and photos, and a guest finds the cost and the terms", async ({
  page,
  startCamp,
}) => {
  const camp = await startCamp({ site: (yaml) => yaml });
  addOwnersContent(camp);
  const home = async () => (await page.request.get(camp.url)).text();
  await expect.poll(home, { timeout: 30_000 }).toMatch(/Camel safari.*The road is closed.*Diwali offer/s);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 375, height: 553 });
  expect(await htmlViolations(await (await page.goto(camp.url)).text())).toEqual([]);
  await expect(page.getByText("The road is closed")).toBeInViewport();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("link", { name: "Deluxe Swiss Tent", exact: true }).click();
  await expect(page.locator(".album img")).toHaveCount(5);
  const year = new Date().getFullYear() + 1;
  await page.getByLabel("Check-in").fill(`${year}-12-30`);
  await page.getByLabel("Check-out").fill(`${year + 1}-01-01`);
  await page.getByRole("button", { name: "See the cost" }).click();

  await expect(firstTotal(page)).toHaveText("₹21,638");
  await expect(firstTotal(page)).toBeInViewport({ ratio: 1 });
  const total = await firstTotal(page).boundingBox();
  const bar = await page.locator(".bar").boundingBox();
  expect(total.y + total.height, "the total is above the bar").toBeLessThan(bar.y);
  await expect(page.locator(".estimate")).toContainText(
    /gala dinner.*₹7,000.*GST at 18%.*Jeep ride.*₹1,200.*not a booking/,
  );
  await readyIsland(page, "contact");
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("link", { name: "Booking terms" }).click();
  await expect(page.getByText("In full until a week before.")).toBeVisible();
});

test("a tent's photos open in the lightbox, and Back closes it", async ({ page }) => {
  await page.goto("/tent-facilities/premium-swiss-tent");
  const album = await readyIsland(page, "album");
  await album.getByRole("link").nth(1).click();
  await expect(page.getByRole("dialog", { name: "Premium Swiss Tent" })).toContainText("Image 2 of 5");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/premium-swiss-tent$/);
});

test("the estimate follows the fields, and never shows a price for other dates", async ({
  page,
  context,
  consoleErrors,
}) => {
  await openForm(page);
  await fill(page, { checkin: "2090-01-15", checkout: "2090-01-17" });
  await expect(page.locator(".estimate .price")).toHaveText(["₹25,998", "₹17,998", "₹11,998"]);
  await field(page, "tent").selectOption("Deluxe Swiss Tent");
  await expect(page.locator(".estimate .price")).toHaveText(["₹11,998"]);

  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await context.setOffline(true);
  await fill(page, { checkout: "2090-01-18" });
  await expect(page.locator(".estimate")).toBeEmpty();
  await context.setOffline(false);
  await expect(firstTotal(page)).toHaveText("₹17,997");

  await fill(page, { checkout: "2090-01-14" });
  await expect(page.locator("#checkout-hint")).toContainText("Check-out is not after check-in");
  await expect(page.locator(".estimate")).toBeEmpty();
  await expect(page.getByRole("button", { name: "See the cost" })).toBeHidden();
});

test("a slow answer about earlier dates is not shown", async ({ page }) => {
  await openForm(page, "/contact?tent=deluxe-swiss-tent");
  const held = new Promise((resolve) => page.route(/checkout=2090-01-16/, resolve));
  await fill(page, { checkin: "2090-01-15", checkout: "2090-01-16" });
  const slow = await held;
  await fill(page, { checkout: "2090-01-17" });
  await expect(firstTotal(page)).toHaveText("₹11,998");
  await Promise.all([page.waitForEvent("requestfinished", (request) => request === slow.request()), slow.continue()]);
  await fill(page, { name: "Guest" });
  await expect(page.locator(".estimate")).toHaveAttribute("aria-busy", "false");
  await expect(firstTotal(page)).toHaveText("₹11,998");
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a family sees its own total, and its reference stays in view through a reload", async ({ page, camp }) => {
    const name = `Family ${test.info().repeatEachIndex}`;
    await page.goto("/about?utm_source=instagram");
    await page.goto("/tent-facilities/deluxe-swiss-tent");
    await page.locator(".bar").getByRole("link", { name: "Enquire" }).click();
    await readyIsland(page, "contact");
    await expect(field(page, "tent")).toHaveValue("Deluxe Swiss Tent");
    await fill(page, { ...guest(name), checkin: "2090-12-30", checkout: "2091-01-01", adults: "2" });
    await chooseChildren(page, "9");
    await expect(firstTotal(page)).toHaveText("₹23,748");

    await sendButton(page).click();
    await expect(page.locator(".reference")).toBeInViewport();
    await page.reload();
    await expect(page.locator(".reference")).toBeInViewport();
    await expect(field(page, "name")).toHaveValue("");
    const [enquiry] = storedEnquiries(camp, name);
    expect(enquiry.children).toBe("9");
    expect(enquiry.estimate).toMatchObject([{ total: 23748 }]);
    expect(enquiry.source).toBe("instagram");
  });
});

test("a field left blank on a tent's page stays blank, and Back does not replace a newer draft", async ({ page }) => {
  await openForm(page, "/contact?checkin=2090-01-15&checkout=2090-03-01");
  await fill(page, { message: "First" });
  await page.goto("/tent-facilities/deluxe-swiss-tent");
  await page.getByLabel("Check-in").fill("2090-01-16");
  await page.getByRole("button", { name: "See the cost" }).click();
  await readyIsland(page, "contact");
  await expectFields(page, { checkin: "2090-01-16", checkout: "", message: "First" });

  await fill(page, { message: "Second", phone: "98290" });
  await expect(page.locator("#phone-hint")).not.toBeEmpty();
  await page.goBack();
  await page.goBack();
  await readyIsland(page, "contact");
  await expectFields(page, { message: "Second" });
});
