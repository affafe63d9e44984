// These tests cover the options of the lightbox that the site's own pages do not use.
import { lightbox, photos, position, visitGallery, waitForLightbox } from "./support/gallery.ts";
import { expect, test } from "./support/test.ts";

const currentSlide = (page) => page.locator(".pswp__item[aria-hidden=false]");

// The bundles export nothing to a page, so the class is taken from the lightbox that the gallery opens.
test.beforeEach(async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitGallery(page);
  await page.evaluate(() => {
    const keepClass = ({ detail }) => {
      window.Lightbox = detail.constructor;
      detail.close();
    };
    document.addEventListener("lightbox:ready", keepClass, { once: true });
  });
  await photos(page).first().press("Enter");
  await page.waitForFunction(() => window.Lightbox);
  await expect(lightbox(page)).toHaveCount(0);
});

/** Adds the markup to the page and opens a lightbox, `window.testLightbox`, on the links in it. */
async function openLightbox(page, markup, options = {}) {
  await page.evaluate(
    ([markup, options]) => {
      const holder = document.querySelector("main").appendChild(document.createElement("div"));
      holder.innerHTML = markup;
      const group = [...holder.querySelectorAll("a")];
      const delegate = holder.querySelector(".delegate") ?? undefined;
      window.testLightbox = new window.Lightbox(group[0], { group, delegate, caption: "{i}/{n}", ...options });
    },
    [markup, options],
  );
  await waitForLightbox(page);
}

test("an inline slide keeps its fields, which take every key but Escape", async ({ page }) => {
  await openLightbox(
    page,
    `<a href="#note">Note</a> <a href="#other">Other</a>
     <div id="note" hidden><input aria-label="Name"></div>
     <div id="other" hidden><button data-lightbox-close>Done</button></div>`,
    { keys: { q: "close", n: "next", ArrowRight: false } },
  );
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Name", { exact: true }).pressSequentially("qn");
  await expect(position(page)).toHaveText("1/2");
  await page.keyboard.press("Escape");
  await expect(page.locator("main #note")).toBeHidden();
  await expect(page.locator("main #note input")).toHaveValue("qn");
  await expect(lightbox(page)).toHaveCount(0);

  await openLightbox(page, `<a href="#note">Note</a> <a href="#other">Other</a>`, { keys: { n: "next" } });
  await page.keyboard.press("n");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(lightbox(page)).toHaveCount(0);
  await expect(page.locator("main #other")).toHaveCount(1);
});

test("ajax slides GET or POST when shown, and are filtered", async ({ page }) => {
  const requests = [];
  await page.route("**/piece", (route) => {
    const request = route.request();
    const { "x-requested-with": requestedWith, "content-type": contentType } = request.headers();
    requests.push({ method: request.method(), body: request.postData(), requestedWith, contentType });
    return route.fulfill({ body: `<p>Around</p><p id="inner">${request.method()}</p>` });
  });
  await openLightbox(
    page,
    `<a href="/piece" data-type="ajax">Whole</a>
     <a href="/piece" data-type="ajax" data-post="a=1&b=2" data-filter="#inner">Part</a>`,
  );
  await expect(currentSlide(page)).toHaveText("AroundGET");
  expect(requests).toHaveLength(1);
  await page.keyboard.press("ArrowRight");
  await expect(currentSlide(page)).toHaveText("POST");
  const headers = { requestedWith: "XMLHttpRequest", contentType: "application/x-www-form-urlencoded" };
  expect(requests).toEqual([
    { method: "GET", body: null, ...headers },
    { method: "POST", body: "a=1&b=2", ...headers },
  ]);
});

test("each kind of failure has its own message", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/404|ERR_FAILED/);
  await page.route("**/cut-off", (route) => route.abort());
  const cases = [
    [`href="/gallery-images/none.jpg"`, "This image couldn't be loaded. Please try again later."],
    [`href="#none"`, "HTML Element Not Found"],
    [`href="/none" data-type="ajax"`, "Error Loading Page"],
    [`href="/about" data-type="ajax" data-filter="#none"`, "HTML Element Not Found"],
    [`href="/cut-off" data-type="ajax"`, "Error Loading Page"],
    [`href="/about" data-type="unknown"`, "Something went wrong. Please try again later."],
    [`href="/gallery-images/none.jpg" data-width="9" data-height="6"`, /^\s*This image couldn't be loaded/],
  ];
  await openLightbox(page, cases.map(([attributes]) => `<a ${attributes}>Slide</a>`).join(""));
  for (const [, words] of cases) {
    await expect(currentSlide(page)).toHaveText(words);
    await expect(currentSlide(page).getByText(words)).toBeInViewport();
    await expect(currentSlide(page).locator(".icon:empty")).toHaveCount(0);
    await page.keyboard.press("ArrowRight");
  }
});

test("a lone picture takes its trigger's data and its own size, with no thumbnails and no hash", async ({ page }) => {
  await openLightbox(
    page,
    `<button class="delegate">Open</button>
     <a href="/gallery-images/TRSDC-02.jpg" data-alt="Dune" data-zoom="false" data-new="true" data-by="us">Dune</a>`,
  );
  expect(await page.evaluate(() => ({ ...window.testLightbox.slides[0] }))).toMatchObject({
    zoom: false,
    new: true,
    by: "us",
  });
  const aspectRatio = () =>
    currentSlide(page).evaluate((item) => item.querySelector("img")?.width / item.querySelector("img")?.height);
  await expect.poll(aspectRatio).toBeCloseTo(2 / 3, 2);
  await expect(page.locator("[data-lightbox=thumbnails]")).toBeHidden();
  await expect(page.locator("[data-lightbox=next]")).toBeHidden();
  await expect(page).toHaveURL(/\/gallery$/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".delegate")).toBeFocused();
});

test("only the top-most lightbox reacts to keys and clicks", async ({ page }) => {
  const pair = `<a href="#none">One</a> <a href="#none">Two</a>`;
  for (let i = 0; i < 3; i++) await openLightbox(page, pair);
  await expect(lightbox(page).last().locator("[data-lightbox=thumbnails] button")).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveText(["1/2", "1/2", "2/2"]);
  await page.keyboard.press("Escape");
  await expect(position(page)).toHaveText(["1/2", "1/2"]);
  await page.mouse.click(20, 400);
  await expect(lightbox(page)).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveText("2/2");
});
