import { largeSite } from "./support/large-site.ts";
import { expect, test } from "./support/test.ts";

test("in a long menu, Escape closes More, and the focus is never behind a button", async ({ page, startCamp }) => {
  const camp = await startCamp(largeSite);
  await page.goto(`${camp.url}/privacy-policy`);
  const more = page.locator(".menu__more summary");
  await more.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu__more ul")).toBeHidden();
  await expect(more).toBeFocused();

  await page.setViewportSize({ width: 320, height: 480 });
  await page.locator("#menu-toggle").press("Space");
  const links = page.locator("#menu").getByRole("link");
  await expect(links.first()).toBeVisible();
  for (const link of await links.all()) {
    await page.keyboard.press("Tab");
    await expect(link).toBeFocused();
    const isUncovered = await link.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isUncovered, `${await link.getAttribute("href")} is uncovered`).toBe(true);
  }
});
