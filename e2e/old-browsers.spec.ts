// These tests imitate iOS 15.4 and Chrome 99 by taking the features that they lack away from Chromium. Newer JavaScript
// functions are deleted, and each newer word of HTML or CSS is replaced by a word that no browser knows.
import { fill, guest, openForm, outcome, sendButton } from "./support/form.ts";
import { lightbox, photos, visitGallery, waitForLightbox } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";

const newWords = /\b(popover[a-z-]*|color-mix|(?<=:)has(?=\()|(?<=\d)(svh|cq[ibwh]|lh)|inert|scripting)\b/g;

function withoutNewFeatures(text: string) {
  return text.replace(newWords, "unknown-$1").replace(/@media ?not ?\(/g, "@media unknown(");
}

// The Content Security Policy is off, because the edited stylesheet does not match its hash.
test.use({ ...phone, bypassCSP: true, reducedMotion: "reduce" });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    for (const [owner, names] of [
      [AbortSignal, ["any", "timeout"]],
      [HTMLElement.prototype, ["popover", "showPopover", "hidePopover", "togglePopover", "inert"]],
      [Element.prototype, ["checkVisibility", "requestFullscreen"]],
      [Document.prototype, ["fullscreenElement", "fullscreenEnabled", "exitFullscreen", "startViewTransition"]],
      [Array.prototype, ["toSorted", "toReversed", "with"]],
      [Promise, ["withResolvers"]],
      [window, ["scheduler", "requestIdleCallback", "navigation"]],
    ]) {
      for (const name of names) delete owner[name];
    }
  });
  await page.route("**/*", async (route) => {
    const type = route.request().resourceType();
    if (type !== "document" && type !== "stylesheet") return route.fallback();
    const response = await route.fetch();
    let text = await response.text();
    // Without its &, a nested rule is dropped, as it is in a browser that cannot read nested rules.
    if (type === "stylesheet") text = text.replaceAll("&", "unknown ");
    await route.fulfill({ response, body: withoutNewFeatures(text) });
  });
});

test("Home shows its hero, and the menu opens and closes", async ({ page }) => {
  await page.goto("/");
  const menu = page.locator("#menu");
  await expect(menu).toBeHidden();
  await expect(page.locator("h1")).toBeInViewport();
  await expect(page.locator("#slide-1")).toHaveCSS("opacity", "1");
  await expect(page.locator("#slide-1 img")).toBeVisible();
  expect((await page.locator("#slide-1").boundingBox()).height).toBeGreaterThan(600);
  await expect(page.locator("#slide-1 .scene__words")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await readyIsland(page, "carousel");
  await page.getByRole("button", { name: "Next slide" }).tap();
  await expect(page.getByText("Luxury Meets Tradition")).toBeVisible();

  await page.getByRole("button", { name: "Menu" }).tap();
  await menu.getByRole("link", { name: "Book Now" }).tap();
  await expect(menu).toBeHidden();
  await expect(page.locator("#booking-sites")).toBeInViewport();
});

test("the form's fields show in the owner's colours, the policy opens, and it sends", async ({ page, startCamp }) => {
  const site = (yaml) => yaml.replace(/^( +page:) "#\w+"/m, '$1 "#ebfff5"');
  await openForm(page, `${(await startCamp({ site })).url}/contact`);
  await expect(page.locator("#name")).toHaveCSS("background-color", "rgb(247, 255, 251)");
  await expect(page.locator("#name")).toHaveCSS("border-bottom-style", "solid");
  await page.locator("[data-part=privacy]").tap();
  await expect(lightbox(page)).toContainText("Information We Collect");
  await lightbox(page).getByRole("button", { name: "Close" }).tap();
  await expect(lightbox(page)).toHaveCount(0);
  await fill(page, guest("Old Phone"));
  await sendButton(page).tap();
  await expect(outcome(page)).toContainText("Your reference is");
});

test("a photo and a clip open at the screen's width, and their Close can be pressed", async ({ page }) => {
  await visitGallery(page);
  await photos(page).first().tap();
  await waitForLightbox(page);
  await page.keyboard.press("Shift"); // Any key shows the controls again if they have hidden themselves.
  await lightbox(page).getByRole("button", { name: "Close" }).tap();
  await expect(lightbox(page)).toHaveCount(0);

  await (await readyIsland(page, "video")).getByRole("link").first().tap();
  await expect.poll(async () => (await page.locator("dialog video").boundingBox()).width).toBeCloseTo(358, -1);
  await page.getByRole("button", { name: "Close" }).tap();
  await expect(page.locator("dialog")).toHaveCount(0);
});
