import { expect, readyIsland, test } from "./support/test.ts";

const questions = (page) => page.locator("[data-island=faq] summary");
const answers = (page) => page.locator("[data-island=faq] [data-part=answer]");
/** Returns the indexes of the answers that are open. */
const openAnswers = (page) =>
  page.locator("[data-island=faq] details").evaluateAll((all) => all.flatMap((item, i) => (item.open ? [i] : [])));

test("at most one answer is open, by mouse or keyboard, and it can be closed", async ({ page }) => {
  await page.goto("/");
  await readyIsland(page, "faq");
  await questions(page).nth(1).click();
  await expect.poll(() => openAnswers(page)).toEqual([1]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => openAnswers(page)).toEqual([2]);
  await expect(answers(page).nth(2)).toBeVisible();
  await page.keyboard.press("Space");
  await expect.poll(() => openAnswers(page)).toEqual([]);
  await expect(answers(page).nth(2)).toBeHidden();
  await expect(page).toHaveURL("/");
});

test("an answer unfolds", async ({ page }) => {
  await page.goto("/");
  const item = (await readyIsland(page, "faq")).locator("details").nth(1);
  const height = () => item.evaluate((element) => element.offsetHeight);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const closedHeight = await height();
  await questions(page).nth(1).click();
  await expect(item).toHaveAttribute("open");
  expect(await height()).toBeLessThan(closedHeight + 10);
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect.poll(height).toBeGreaterThan(closedHeight + 30);
});

test("the address of an open answer opens it for someone else, with its question in view", async ({
  page,
  context,
}) => {
  await page.goto("/");
  await readyIsland(page, "faq");
  await questions(page).nth(3).click();
  await expect(page).toHaveURL(/#./);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("[data-island=faq]")).toHaveAttribute("data-ready");
  await expect.poll(() => openAnswers(other)).toEqual([3]);
  await expect(answers(other).nth(3)).toBeInViewport();
  await expect.poll(async () => (await questions(other).nth(3).boundingBox()).y).toBeGreaterThanOrEqual(80);
});

test("the browser's search opens a closed answer", async ({ page }) => {
  await page.goto("/");
  await readyIsland(page, "faq");
  // A text fragment runs the same search as the find bar, which a test cannot reach.
  const words = (await answers(page).nth(2).textContent()).trim();
  await page.goto(`/#:~:text=${encodeURIComponent(words).replaceAll("-", "%2D")}`);
  await expect.poll(() => openAnswers(page)).toEqual([2]);
  await questions(page).nth(4).click();
  await expect.poll(() => openAnswers(page)).toEqual([4]);
});

for (const [link, arrival] of [
  ["Book Now", "#booking-sites"],
  ["About", "[data-page=about] main"],
]) {
  test(`after an answer and then ${link}, Back returns to where the visitor was`, async ({ page }) => {
    await page.goto("/");
    await readyIsland(page, "faq");
    await questions(page).nth(3).click();
    await expect(page).toHaveURL(/#./);
    await page.evaluate(() => scrollTo({ top: 1500, behavior: "instant" }));
    const target = await page.locator("header").getByRole("link", { name: link }).boundingBox();
    await page.mouse.click(target.x + 10, target.y + 10);
    await expect(page).toHaveURL(/booking-sites|about/);
    // A smooth scroll that is still under way would go on after Back.
    await expect.poll(async () => Math.round((await page.locator(arrival).boundingBox()).y)).toBe(80);
    await page.goBack();
    await expect(page).toHaveURL("/");
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(1500);
  });
}
