// These tests cover what needs a browser in the fields for the party. handlers/party_test.go has the rest.
import { breakContactIsland, chooseChildren, expectFields, fill, openForm } from "./support/form.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";
import { axeViolations } from "./support/violations.ts";

test.use({ ...phone, reducedMotion: "reduce" });

const twoNights = "/contact?tent=deluxe-swiss-tent&checkin=2090-01-15&checkout=2090-01-17";
const shownAges = (page) => page.locator("[name=children]:visible");
const estimate = (page) => page.locator(".estimate");

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a family gives an age for each child, and a hidden age does not count", async ({ page }) => {
    await page.goto("/tent-facilities/deluxe-swiss-tent");
    await expect(shownAges(page)).toHaveCount(0);
    await page.getByLabel("Check-in").fill("2090-01-15");
    await page.getByLabel("Check-out").fill("2090-01-17");
    await chooseChildren(page, "0", "4", "9");
    await expect(shownAges(page)).toHaveCount(3);
    await page.getByRole("button", { name: "See the cost" }).click();
    await expect(estimate(page)).toContainText(/3 children aged under 1, 4 and 9, 1 tent\s*₹14,998/);

    await page.getByLabel("Children", { exact: true }).selectOption("2");
    await expect(shownAges(page)).toHaveCount(2);
    await page.getByRole("button", { name: "See the cost" }).click();
    await expect(estimate(page)).toContainText(/2 children aged under 1 and 4, 1 tent\s*₹11,998/);
  });
});

test("the figure follows the party through a change of mind, a reload and another language", async ({ page }) => {
  await openForm(page, `${twoNights}&guests=5&children=1,2`);
  await expectFields(page, { adults: "3", child_count: "2" });
  await fill(page, { adults: "2" });
  await chooseChildren(page, "9", "");
  await expect(estimate(page)).toContainText("Choose each child’s age");
  await chooseChildren(page, "9", "10");
  await expect(estimate(page)).toContainText("2 children aged 9 and 10, 2 tents");
  expect(await axeViolations(page)).toEqual([]);

  await page.getByLabel("Children", { exact: true }).selectOption("1");
  const oneChild = /2 adults, 1 child aged 9, 1 tent\s*₹14,998/;
  await expect(estimate(page)).toContainText(oneChild);
  await page.reload();
  await readyIsland(page, "contact");
  await expect(estimate(page)).toContainText(oneChild);

  await page.locator(".language-switch").getByRole("link", { name: "हिन्दी" }).click();
  await expect(estimate(page)).toContainText(/2 वयस्क, 1 बच्चा \(उम्र 9\), 1 टेंट\s*₹14,998/);
});

test("a draft keeps the party, until a link names another", async ({ page }) => {
  await openForm(page, twoNights);
  await chooseChildren(page, "4", "9");
  await openForm(page);
  await expect(estimate(page)).toContainText("2 adults, 2 children aged 4 and 9");
  await openForm(page, "/contact?adults=2");
  await expect(estimate(page)).toContainText("2 adults, 1 tent");
});

for (const [children, expected] of [
  ["4, 9", "2 adults, 2 children aged 4 and 9"],
  ["7 years 6 months", "Choose each child’s age"],
  ["0", "Choose each child’s age"],
]) {
  test(`a legacy draft with the ages "${children}" is not misread`, async ({ page }) => {
    await page.goto("/privacy-policy");
    const draft = JSON.stringify({ guests: "4", children });
    await page.evaluate((text) => sessionStorage.setItem("enquiry-draft", text), draft);
    await openForm(page, twoNights);
    await expect(estimate(page)).toContainText(expected);
  });
}

test("each child keeps its own age when the island fails", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/broken on purpose/);
  await openForm(page);
  await chooseChildren(page, "4", "9");
  await breakContactIsland(page);
  await fill(page, { name: "Guest" });
  await expect(page.locator("[data-island=contact]")).not.toHaveAttribute("data-ready");
  await expect(page.getByLabel("Child 2")).toHaveValue("9");
});
