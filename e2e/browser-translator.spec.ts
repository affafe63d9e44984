// These tests imitate a browser's page translator. It replaces every text node with two nested <font> elements, and
// does the same to any text that appears later. The islands must keep working.
import { field, fill, guest, holdNextPost, outcome, sendButton, status } from "./support/form.ts";
import { lightbox, photos, position, test } from "./support/gallery.ts";
import { expect, holdScripts, readyIsland } from "./support/test.ts";

/** Translates into capitals, so that a test can tell translated text from text that was missed. */
function startTranslator(page) {
  return page.evaluate(() => {
    function translate() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (text.parentElement.closest("font, textarea, option, svg, [translate=no], .notranslate")) continue;
        const outer = document.createElement("font");
        const inner = document.createElement("font");
        outer.style.verticalAlign = "inherit";
        inner.textContent = text.data.toUpperCase();
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
    translate();
  });
}

for (const moment of ["before", "after"]) {
  test.describe(`translated ${moment} the takeover`, () => {
    async function visit(page, url, islands) {
      const release = await holdScripts(page);
      await page.goto(url, { waitUntil: "domcontentloaded" });
      if (moment === "before") await startTranslator(page);
      release();
      for (const name of islands) await readyIsland(page, name);
      if (moment === "after") await startTranslator(page);
    }

    test("the form shows hints and errors, and sends", async ({ page, consoleErrors }) => {
      consoleErrors.allow(/status of 422|not sent: invalid/);
      await visit(page, "/contact", ["contact"]);
      await fill(page, { ...guest(`Translated ${moment}`), name: " ", checkin: "2020-01-15" });
      await expect(page.locator("#checkin-hint")).toContainText("THIS DATE HAS PASSED");
      await sendButton(page).click();
      await expect(page.locator("#name-error")).toHaveText("PLEASE FILL THIS IN.");
      await expect(field(page, "name")).toBeFocused();

      await fill(page, guest(`Translated ${moment}`));
      await expect(page.locator("#checkin-hint")).toBeEmpty();
      const post = holdNextPost(page);
      await sendButton(page).click();
      await expect(status(page)).toHaveText("SENDING...");
      await (await post).fallback();
      await expect(outcome(page)).toContainText("YOUR REFERENCE IS");
      await expect(page.locator(".toast")).toContainText("MESSAGE SENT!");
      await expect(field(page, "name")).toHaveValue("");
      await expect(page.locator("[data-island=contact]")).toHaveAttribute("data-ready");
    });

    test("Load More updates its counts, and photos and clips open", async ({ page }) => {
      await visit(page, "/gallery", ["video", "gallery"]);
      const more = page.locator("[data-part=more]");
      for (const count of [24, 32, 40]) {
        await expect(more).toHaveText(`LOAD MORE IMAGES (8 OF ${48 - count} REMAINING)`);
        await more.click();
        await expect(photos(page)).toHaveCount(count);
        await expect(page.locator("#showing")).toHaveText(`SHOWING ${count} OF 40 IMAGES`);
      }
      await photos(page).nth(20).click();
      await expect(position(page)).toHaveText(/^IMAGE 21 OF 40/);
      await page.keyboard.press("ArrowRight");
      await expect(position(page)).toHaveText(/^IMAGE 22 OF 40/);
      await page.keyboard.press("Escape");
      await expect(lightbox(page)).toHaveCount(0);

      await page.locator("[data-part=video]").first().click();
      await expect(page.getByRole("dialog")).toContainText("THE VIDEO STARTS MUTED");
      await page.keyboard.press("Escape");
      await expect(page.locator("dialog")).toHaveCount(0);
      await expect(page.locator("[data-ready]")).toHaveCount(2);
    });

    test("Home's slides, numbers and questions work", async ({ page }) => {
      await page.setViewportSize({ width: 1440, height: 700 });
      await visit(page, "/", ["carousel"]);
      await page.locator("[data-part=dot]").nth(2).click();
      await expect(page.locator("#slide-3")).toHaveAttribute("data-active");
      await readyIsland(page, "stats");
      await expect(page.locator("[data-part=number]")).toHaveText(["500+", "5+", "34+", "24/7"]);
      const faq = await readyIsland(page, "faq");
      await faq.locator("summary").nth(2).click();
      await expect(faq.locator("[data-part=answer]").nth(2)).toBeVisible();
      await expect(page.locator("[data-ready]")).toHaveCount(3);
    });
  });
}
