// These tests cover the takeover: the moment at which React starts to manage the HTML that the server has sent.
import { breakContactIsland } from "./support/form.ts";
import { expect, freezeClock, holdScripts, readyIsland, test } from "./support/test.ts";

const isChunk = (url) => /\/assets\/(?!loader-).*\.js$/.test(url);

function recordRequests(page) {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  return urls;
}

/** The folder that holds each slide's picture in its various sizes. */
async function slidePictureFolders(page) {
  const html = await (await page.request.get("/")).text();
  return [...html.matchAll(/data-part="slide".*?(\/media\/\w+\/)/gs)].map((match) => match[1]);
}

/** Resolves after the browser has drawn twice, by when observers and layout shifts have been reported. */
const waitTwoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Notes every node in the islands and its place. The returned function reports what has changed since then. */
async function watchIslands(page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  });
  await waitTwoFrames(page);
  const watcher = await page.evaluateHandle(() => {
    const elements = [...document.querySelectorAll("[data-island] *")];
    // The text node in a textarea is only its default, which React writes anew.
    const nodes = elements.flatMap((each) => (each.matches("textarea") ? [each] : [each, ...each.childNodes]));
    const height = document.body.scrollHeight;
    let shift = 0;
    // Shifts just after input count too, unlike in CLS.
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) shift += entry.value;
    }).observe({ type: "layout-shift" });
    return () => ({
      watchesManyNodes: nodes.length > 50,
      replaced: nodes.filter((node) => !node.isConnected).map((node) => node.nodeName),
      grown: document.body.scrollHeight - height,
      shift,
    });
  });
  return async () => {
    await waitTwoFrames(page);
    return watcher.evaluate((report) => report());
  };
}
const unchanged = { watchesManyNodes: true, replaced: [], grown: 0, shift: 0 };

for (const width of [390, 1440]) {
  test(`Home keeps its nodes, focus and open answer at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const release = await holdScripts(page);
    await page.goto("/", { waitUntil: "domcontentloaded" });
    await waitTwoFrames(page);
    const question = page.locator("[data-island=faq] summary").nth(2);
    await question.click();
    await page.locator("[data-island=stats]").scrollIntoViewIfNeeded();
    await waitTwoFrames(page);
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await expect(page.locator("[data-ready]")).toHaveCount(0);

    const changes = await watchIslands(page);
    release();
    await expect(page.locator("[data-ready]")).toHaveCount(3);
    expect(await changes()).toEqual(unchanged);
    await expect(question).toBeFocused();
    await expect(page.locator("details[open] summary")).toHaveText(await question.textContent());
  });
}

test("a slide that was chosen before the script came stays", async ({ page }) => {
  await freezeClock(page);
  const release = await holdScripts(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  const titles = page.locator(".hero__title").filter({ visible: true });
  await page.getByRole("link", { name: "Go to slide 3" }).click();
  await expect(titles).toHaveText(["Endless Golden Horizons"]);
  release();
  await readyIsland(page, "carousel");
  await expect(titles).toHaveText(["Endless Golden Horizons"]);
  await page.getByRole("button", { name: "Go to slide 2" }).press("Space");
  await expect(titles).toHaveText(["Luxury Meets Tradition"]);
});

test("the form keeps its nodes, text, focus and caret, also over text that the server filled in", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expect(/status of 422/);
  const release = await holdScripts(page);
  await page.goto("/contact", { waitUntil: "domcontentloaded" });
  const message = page.getByLabel("Message", { exact: true });
  await page.getByLabel("Name").fill(" ");
  await page.getByLabel("Email").fill("guest@example.com");
  await message.fill("Two nights");
  await page.getByRole("button", { name: "Send Message" }).click({ noWaitAfter: true });
  await expect(page.getByLabel("Name")).toHaveAttribute("aria-invalid", "true");

  await page.getByLabel("Name").fill("Sample Guest");
  await page.getByLabel("Tent", { exact: true }).selectOption({ index: 2 });
  await page.getByLabel("Adults").fill("3"); // A larger number would show a hint, which changes the page.
  await message.fill("Two nights in May");
  await message.evaluate((field) => field.setSelectionRange(4, 10));
  const values = () => page.locator("form").evaluate((form) => [...new FormData(form)]);
  const typed = await values();

  const changes = await watchIslands(page);
  release();
  await expect(page.locator("[data-island=contact]")).toHaveAttribute("data-ready");
  expect(await changes()).toEqual(unchanged);
  expect(await values()).toEqual(typed);
  await page.keyboard.type("tents");
  await expect(message).toHaveValue("Two tents in May");
});

test("nothing but the loader, and no other slide, is fetched before the hero picture shows", async ({ page }) => {
  const [first, second, third] = await slidePictureFolders(page);
  await freezeClock(page);
  const urls = recordRequests(page);
  const hero = new Promise((resolve) => page.route(`**${first}*`, resolve, { times: 1 }));
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-island=carousel]")).toHaveAttribute("data-seen");
  await page.evaluate(() => document.fonts.ready);
  expect(urls.filter(isChunk), "scripts other than the loader").toEqual([]);
  expect(urls.join(), "the second slide's picture").not.toContain(second);
  expect(urls.join(), "the third slide's picture").not.toContain(third);

  await (await hero).fallback();
  await readyIsland(page, "carousel");
  await page.clock.runFor(2400);
  expect(urls.join()).not.toContain(second);
  await page.clock.runFor(2500);
  await expect.poll(() => urls.join()).toContain(second);
  expect(urls.join()).not.toContain(third);
  expect(urls.join()).not.toContain("/faq-");
  await page
    .locator("[data-island=faq] summary")
    .first()
    .evaluate((summary) => summary.focus({ preventScroll: true }));
  await expect(page.locator("[data-island=faq]")).toHaveAttribute("data-ready");
});

test("a hero picture that fails does not hold the islands back", async ({ page, consoleErrors }) => {
  const [first] = await slidePictureFolders(page);
  consoleErrors.expect(new RegExp(first));
  await page.route(`**${first}*`, (route) => route.abort());
  await page.goto("/");
  await readyIsland(page, "carousel");
});

test("a page without islands loads only the loader, which closes the menu", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const urls = recordRequests(page);
  await page.goto("/about");
  await page.getByRole("button", { name: "Menu" }).click();
  // Stay on the page, as a link to one of its own sections would.
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await page.locator("#menu").getByRole("link", { name: "Gallery" }).click();
  await expect(page.locator("#menu")).toBeHidden();
  expect(urls.filter((url) => url.endsWith(".js"))).toEqual([expect.stringContaining("/loader-")]);
});

test("the not-found page logs the path", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/status of 404/);
  consoleErrors.expect(/no page at \/no\/such\/tent/);
  await page.goto("/no/such/tent");
});

async function sendAsPlainForm(page) {
  const post = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: "Send Message" }).click();
  expect((await post).isNavigationRequest(), "the browser itself posts the form").toBe(true);
  await expect(page.getByText(/Your reference is/)).toBeVisible();
}

test("a chunk that does not load leaves a working form", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/status of 404/);
  consoleErrors.expect(/The contact island did not load/);
  await page.route("**/contact-*.js", (route) => route.fulfill({ status: 404 }));
  const retried = page.waitForResponse("**/retry-*/contact-*.js");
  await page.goto("/contact");
  await page.getByLabel("Name").fill("Patchy Network");
  await page.getByLabel("Email").fill("patchy@example.com");
  expect((await retried).status()).toBe(404);
  await sendAsPlainForm(page);
});

for (const moment of ["at the takeover", "later"]) {
  test(`an island that throws ${moment} leaves a working form with its text`, async ({ page, consoleErrors }) => {
    consoleErrors.expect(/broken on purpose/);
    const release = await holdScripts(page);
    await page.goto("/contact", { waitUntil: "domcontentloaded" });
    await page.getByLabel("Name").fill(`Thrown ${moment}`);
    await page.getByLabel("Email").fill("thrown@example.com");
    const root = page.locator("[data-island=contact]");
    const thrown = page.waitForEvent("console", (message) => message.text().includes("broken on purpose"));

    if (moment === "later") {
      release();
      await expect(root).toHaveAttribute("data-ready");
      await breakContactIsland(page);
      await page.getByLabel("Check-in").fill("2090-01-15");
    } else {
      await breakContactIsland(page);
      release();
    }
    await thrown;
    await expect(root).not.toHaveAttribute("data-ready");
    await expect(page.getByLabel("Name")).toHaveValue(`Thrown ${moment}`);
    await sendAsPlainForm(page);
  });
}

test("the suite notices a hydration error and a CSP violation", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/hydrated but some attributes/);
  consoleErrors.expect(/Content Security Policy/);
  const release = await holdScripts(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  // The takeover leaves style attributes out of its tree, so React finds one too many.
  await page
    .locator("[data-part=slide]")
    .first()
    .evaluate((slide) => slide.setAttribute("style", "color: red"));
  release();
  await readyIsland(page, "carousel");
});

test("in development, a part that the markup lacks is reported", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/No element of the island has data-part="next"/);
  const release = await holdScripts(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.locator("[data-part=next]").evaluate((button) => button.setAttribute("data-part", "nxet"));
  release();
  await readyIsland(page, "carousel");
});
