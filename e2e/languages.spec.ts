import { expectFields, field, fill, guest, openForm, sendButton, status, storedEnquiries } from "./support/form.ts";
import { expectPhoto, photos, touch, visitGallery, waitForLightbox } from "./support/gallery.ts";
import { phone } from "./support/phone.ts";
import { expect, readyIsland, test } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";
import { paths, readyIslands } from "./support/weigh.ts";

test.use(phone);

const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Returns the elements whose Devanagari text is letter-spaced, italic or set in lines that are too tight. */
function badlySetDevanagari(page) {
  return page.locator("body *").evaluateAll((elements) => {
    function hasDevanagari(element) {
      return [...element.childNodes].some((node) => /\p{Script=Devanagari}/u.test(node.nodeValue ?? ""));
    }
    function isBadlySet(element) {
      const { letterSpacing, fontStyle, lineHeight, fontSize } = getComputedStyle(element);
      const isTooTight = parseFloat(lineHeight) < 1.19 * parseFloat(fontSize);
      return letterSpacing !== "normal" || fontStyle !== "normal" || isTooTight;
    }
    const badlySet = elements.filter(hasDevanagari).filter(isBadlySet);
    return badlySet.map((element) => element.outerHTML);
  });
}

for (const englishPath of paths) {
  const path = englishPath === "/" ? "/hi" : `/hi${englishPath}`;

  test(`${path} is valid, accessible and set as Devanagari should be`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await htmlViolations(await (await page.goto(path)).text())).toEqual([]);
    await readyIslands(page);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await axeViolations(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await badlySetDevanagari(page)).toEqual([]);
  });
}

test("the font keeps its conjuncts", async ({ page }) => {
  await page.goto("/hi");
  const url = await page.locator("link[href*=devanagari]").getAttribute("href");
  // The test loads the font under its own name, because the page does not use a font that arrives late.
  const [joined, apart] = await page.evaluate(async (url) => {
    document.fonts.add(await new FontFace("own", `url(${url})`).load());
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.font = "40px own";
    return ["क्ष", "क्\u200cष"].map((text) => canvas.measureText(text).width);
  }, url);
  expect(joined, "width of the conjunct").toBeLessThan(0.8 * apart);
});

test("a Hindi enquiry goes through, with its estimate", async ({ page, camp }) => {
  const name = `अतिथि ${test.info().repeatEachIndex}`;
  await page.goto("/hi/contact?tent=deluxe-swiss-tent");
  await readyIsland(page, "contact");
  await fill(page, { ...guest("Hindi Guest"), name });
  await expect(page.locator(".estimate")).toContainText(/2 रातें, 3 वयस्क, 1 टेंट\s*₹15,998/);
  const chat = new URL(await page.locator("[data-part=whatsapp]").getAttribute("href"));
  expect(chat.searchParams.get("text")).toMatch(/^नमस्ते.*टेंट: डीलक्स स्विस टेंट\nचेक-इन: 15 जनवरी 2090/s);
  await sendButton(page).click();
  await expect(status(page)).toContainText("आपका संदेश भेज दिया गया!");
  expect(storedEnquiries(camp, name)).toMatchObject([{ language: "hi", tent: "Deluxe Swiss Tent" }]);
});

test("the switcher keeps what was typed, also over what a link had filled in", async ({ page }) => {
  await openForm(page, "/contact?tent=premium-swiss-tent&guests=1");
  await fill(page, guest("Switching Guest"));
  await field(page, "tent").selectOption("Deluxe Swiss Tent");
  await page.locator(".language-switch").getByRole("link", { name: "हिन्दी" }).click();
  await expect(page).toHaveURL(/\/hi\/contact/);
  await expect(page.locator("form")).toBeInViewport();
  await readyIsland(page, "contact");
  await expectFields(page, { ...guest("Switching Guest"), tent: "Deluxe Swiss Tent" });
});

test("a right-to-left language mirrors the pages, and its untranslated islands work", async ({ page, startCamp }) => {
  const camp = await startCamp({
    site: (yaml) => yaml.replace("\n  - hi\n", "$&  - ar\n"),
    files: { "translations/ar.yaml": "texts:\n  - {original: Our Story, text: قصتنا}\n" },
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${camp.url}/about`);
  await page.locator(".language-switch summary").click();
  await page.locator(".language-switch").getByRole("link", { name: "العربية" }).click();
  await expect(page).toHaveURL(`${camp.url}/ar/about`);
  expect((await page.locator("header .brand").boundingBox()).x).toBeGreaterThan(100);

  for (const path of ["/tent-facilities", "/gallery", "/contact", ""]) {
    await page.goto(`${camp.url}/ar${path}`);
    await readyIslands(page);
    expect(await sidewaysScroll(page), path).toBe(0);
  }
  await page.getByRole("button", { name: "Next slide" }).click();
  await expect(page.locator("#slide-2")).toHaveAttribute("data-active");

  await visitGallery(page, `${camp.url}/ar/gallery`);
  await photos(page).nth(2).click();
  await waitForLightbox(page);
  await page.keyboard.press("ArrowLeft");
  await expectPhoto(page, 4);
  await touch(page, [300, 400, 1100, 400]);
  await expectPhoto(page, 5);
});
