import { phone } from "./support/phone.ts";
import { expect, test } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";
import { paths, readyIslands } from "./support/weigh.ts";

for (const path of [...paths, "/nowhere"]) {
  test(`${path} is valid, accessible and fits every width`, async ({ page, consoleErrors }) => {
    if (path === "/nowhere") {
      consoleErrors.expect(/no page at \/nowhere/);
      consoleErrors.allow(/status of 404/);
    }
    await page.emulateMedia({ reducedMotion: "reduce" });
    const response = await page.goto(path);
    expect(await htmlViolations(await response.text())).toEqual([]);
    await readyIslands(page);

    for (const width of [320, 390, 768, 1024, 1440, 2560]) {
      await page.setViewportSize({ width, height: 900 });
      await page.evaluate(() => scrollTo(0, 0));
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect(overflow, `sideways scroll at ${width} px`).toBeLessThanOrEqual(0);
      if (width === 390 || width === 1440) expect(await axeViolations(page)).toEqual([]);
    }
  });
}

/** Whether two boxes overlap by more than a pixel. */
function overlap(a, b) {
  const horizontally = a.left < b.right - 1 && b.left < a.right - 1;
  const vertically = a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return horizontally && vertically;
}

test("the header shows pages, phones and social links at every desktop width", async ({ page }) => {
  await page.goto("/about");
  const links = page.locator("header a:visible");
  for (const width of [1024, 1100, 1280, 1344, 1440, 2560]) {
    await page.setViewportSize({ width, height: 900 });
    // The logo, five pages, two phones, four social links, the other language and Book Now.
    await expect(links).toHaveCount(1 + 5 + 2 + 4 + 1 + 1);
    const boxes = await links.evaluateAll((all) => all.map((a) => a.getBoundingClientRect().toJSON()));
    for (const [i, box] of boxes.entries()) {
      const link = `link ${i} at ${width} px`;
      expect(box.right, `right edge of ${link}`).toBeLessThanOrEqual(width);
      expect(box.top, `top of ${link}`).toBeGreaterThanOrEqual(0);
      expect(box.bottom, `bottom of ${link}`).toBeLessThanOrEqual(80.5);
      const overlapping = boxes.slice(i + 1).filter((other) => overlap(box, other));
      expect(overlapping, `links that overlap ${link}`).toEqual([]);
    }
  }
});

for (const path of ["/", "/tent-facilities", "/contact"]) {
  test(`Book Now on ${path} lands on the booking section, 80 px from the top`, async ({ page }) => {
    await page.goto(path);
    await page.locator("header").getByRole("link", { name: "Book Now" }).click();
    await expect(page).toHaveURL("/#booking-sites");
    await expect.poll(async () => Math.round((await page.locator("#booking-sites").boundingBox()).y)).toBe(80);
  });
}

test("a new page starts at the top, and Back restores the place", async ({ page }) => {
  await page.goto("/about");
  await page.locator("footer").getByRole("link", { name: "Privacy Policy" }).click();
  await expect(page).toHaveURL("/privacy-policy");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(page.locator("footer")).toBeInViewport();
});

test("pointing at a link fetches its page ahead, except the contact page", async ({ page, startCamp }) => {
  const camp = await startCamp();
  await page.goto(`${camp.url}/about`);
  const menu = page.getByRole("navigation", { name: "Main" });
  await menu.getByRole("link", { name: "Contact" }).hover();
  await page.mouse.down();
  await menu.getByRole("link", { name: "Tent Facilities" }).hover();
  await page.mouse.up();
  await menu.getByRole("link", { name: "Gallery" }).hover();
  await expect.poll(() => camp.log.join()).toContain('"path":"/gallery"');
  expect(camp.log.join()).not.toContain('"path":"/contact"');
});

test("the tents and the policy print as black text without the menu, the bar and buttons", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  for (const path of ["/tent-facilities", "/privacy-policy"]) {
    await page.goto(path);
    await expect(page.locator("h1")).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(page.locator(".bar:visible, .button:visible, .menu:visible")).toHaveCount(0);
    await expect(page.locator("footer").getByText("+91 00000 00001")).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the menu opens, is accessible, and closes on a choice", async ({ page }) => {
    await page.goto("/");
    const menu = page.locator("#menu");
    await expect(menu).toBeHidden();
    await page.getByRole("button", { name: "Menu" }).tap();
    await expect(menu.getByRole("link", { name: "Home" })).toHaveAttribute("aria-current", "page");
    expect(await axeViolations(page)).toEqual([]);
    await menu.getByRole("link", { name: "Book Now" }).tap();
    await expect(menu).toBeHidden();
    await expect(page.locator("#booking-sites")).toBeInViewport();
  });

  test("neither the bar nor the header covers what has the focus", async ({ page }) => {
    await page.goto("/contact");
    await expect(page.locator(".bar").getByRole("link")).toHaveText(["WhatsApp", "Call", "Enquire"]);
    await page.locator("#name").focus();
    while (await page.evaluate(() => !document.activeElement.closest(".bar"))) {
      const covered = await page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return onTop?.closest(".bar, .header") && document.activeElement.outerHTML;
      });
      expect(covered, "the focused element that is covered").toBeFalsy();
      await page.keyboard.press("Tab");
    }
  });
});

// What the server answers, stores and mails without scripts is tested in handlers/without_scripts_test.go.
test.describe("without JavaScript", () => {
  test.use({ ...phone, javaScriptEnabled: false, reducedMotion: "reduce" });

  test("a refused form is valid HTML, and a sent form shows its reference, also after a reload", async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/status of 422/);
    await page.goto("/");
    await page.getByRole("button", { name: "Menu" }).tap();
    await page.locator("#menu").getByRole("link", { name: "Tent Facilities" }).tap();
    await page.getByRole("link", { name: "Enquire: Super Deluxe Swiss Tent" }).tap();
    await expect(page.getByRole("button", { name: "See the cost" })).toBeVisible();

    await page.locator("#name").fill(" ");
    await page.locator("#email").fill("no.script@example.com");
    const refused = page.waitForResponse((response) => response.status() === 422);
    await page.getByRole("button", { name: "Send Message" }).tap();
    expect(await htmlViolations(await (await refused).text())).toEqual([]);
    await expect(page.locator("#name")).toHaveAccessibleDescription("Please fill this in.");

    await page.locator("#name").fill("No Script");
    await page.getByRole("button", { name: "Send Message" }).tap();
    await expect(page.getByText("Message sent successfully!")).toBeInViewport();
    await expect(page.locator(".reference")).toBeInViewport();
    await page.reload();
    await expect(page.locator(".reference")).toBeInViewport();
  });
});
