import {
  emptyFields,
  expectFailure,
  expectFields,
  field,
  fill,
  guest,
  holdNextPost,
  openForm,
  sendButton,
  status,
  storedEnquiries,
} from "./support/form.ts";
import { expect, freezeClock, readyIsland, test } from "./support/test.ts";

test("sending shows a toast, empties the form, and clears the status after 3 s", async ({ page, camp }) => {
  await freezeClock(page);
  await openForm(page);
  await expect(status(page)).toHaveText("");
  await fill(page, guest("Happy Path"));
  await field(page, "tent").selectOption({ index: 1 });
  const posts = [];
  page.on("request", (request) => {
    if (request.method() === "POST") posts.push(request);
  });
  const post = holdNextPost(page);
  await sendButton(page).dblclick();
  await expect(status(page)).toHaveText("Sending...");
  await (await post).fallback();

  await expect(status(page)).toHaveText("Message sent successfully!");
  const toast = page.getByRole("status").locator(".toast");
  await expect(toast).toHaveText("Message Sent!Thank you for your inquiry. We'll get back to you asap.");
  await expectFields(page, { ...emptyFields, tent: "" });
  expect(posts.map((request) => request.resourceType())).toEqual(["fetch"]);
  expect(storedEnquiries(camp, "Happy Path")).toHaveLength(1);

  await page.clock.runFor(2999);
  await expect(status(page)).toHaveText("Message sent successfully!");
  await page.clock.runFor(1);
  await expect(status(page)).toHaveText("");
  await expect(page.getByText(/Your reference is \S+/)).toBeVisible();

  await toast.getByRole("button", { name: "Dismiss" }).press("Enter");
  await expect(toast).toHaveCount(0);
  await expect(sendButton(page)).toBeFocused();
  await openForm(page);
  await expectFields(page, emptyFields);
});

test("a dead connection and a proxy's error page end in failure, and a later try goes through", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expect(/did not answer in 20000 ms/);
  consoleErrors.expect(/with status 502, is not the form/);
  consoleErrors.expect(/status of 502/);
  await freezeClock(page);
  await openForm(page);
  await fill(page, guest("Dead Line"));

  const unanswered = holdNextPost(page);
  await sendButton(page).click();
  await unanswered;
  await page.clock.runFor(19_999);
  await expect(status(page)).toHaveText("Sending...");
  await page.clock.runFor(1);
  await expectFailure(page, guest("Dead Line"));

  const proxied = holdNextPost(page);
  await sendButton(page).click();
  await expect(page.locator(".toast")).toHaveCount(0);
  await (await proxied).fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" });
  await expectFailure(page, guest("Dead Line"));

  // The toast disappears by itself, but not while the pointer is over it.
  await page.locator(".toast").hover();
  await page.clock.runFor(10_000);
  await expect(page.locator(".toast")).toBeVisible();
  await page.mouse.move(0, 0);
  await page.clock.runFor(10_000);
  await expect(page.locator(".toast")).toHaveCount(0);

  await sendButton(page).click();
  await expect(status(page)).toHaveText("Message sent successfully!");
});

test("the server's field errors show in place, and the first takes the focus", async ({ page, consoleErrors }) => {
  consoleErrors.expect(/status of 422/);
  consoleErrors.expect(/not sent: invalid/);
  await openForm(page);
  const typed = { ...guest("Field Errors"), name: "  ", checkout: "20900-01-17" };
  await fill(page, typed);
  await sendButton(page).click();
  await expect(field(page, "name")).toBeFocused();
  await expect(field(page, "name")).toHaveAccessibleDescription("Please fill this in.");
  await expect(field(page, "checkout")).toHaveAccessibleDescription(/Enter a date/);
  await expectFields(page, typed);

  await fill(page, { name: "Field Errors" });
  await expect(field(page, "name")).toHaveAccessibleDescription("");
  await expect(page.locator(".field__error")).toHaveText([/Enter a date/]);
  await expect(page.locator(".field__error svg > *").first()).toBeVisible();
  await fill(page, guest("Field Errors"));
  await field(page, "name").press("Enter");
  await expect(status(page)).toHaveText("Message sent successfully!");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
});

test("a token that a restart made stale is renewed without an error message", async ({
  page,
  startCamp,
  consoleErrors,
}) => {
  consoleErrors.expect(/status of 403/);
  // The restart may cut a request for the estimate or for its font.
  consoleErrors.allow(/ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE/);
  const camp = await startCamp();
  await openForm(page, `${camp.url}/contact`);
  await fill(page, guest("Stale Token"));
  await camp.restart();
  const texts = await page.locator("form").evaluateHandle((form) => {
    const seen = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => seen.push(form.textContent)).observe(form, changes);
    return seen;
  });
  await sendButton(page).click();
  await expect(status(page)).toHaveText("Message sent successfully!");
  expect((await texts.jsonValue()).join()).not.toMatch(/expired|Failed/);
  expect(storedEnquiries(camp, "Stale Token")).toHaveLength(1);
});

test("with cookies and storage blocked, the cause is named and the text kept", async ({
  page,
  context,
  consoleErrors,
}) => {
  consoleErrors.expect(/status of 403/);
  consoleErrors.expect(/not sent: no-cookies/);
  await page.addInitScript(() => {
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.route("**/contact", async (route) => {
    const response = await route.fetch({ headers: { ...route.request().headers(), cookie: "" } });
    await context.clearCookies();
    await route.fulfill({ response, headers: { ...response.headers(), "set-cookie": "" } });
  });
  await openForm(page);
  await fill(page, guest("No Cookies"));
  await sendButton(page).click();
  await expectFailure(page, guest("No Cookies"));
  await expect(page.locator("[data-part=outcome]")).toContainText("your browser blocks it");
});

test("when autofill has filled the honeypot, a second press sends the form", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 4\d\d/);
  consoleErrors.expect(/not sent: trapped/);
  await openForm(page);
  await fill(page, guest("Auto Fill"));
  await field(page, "trap").evaluate((trap) => {
    trap.value = "filled";
  });
  await sendButton(page).click();
  await expect(page.locator("[data-part=outcome]")).toContainText("press Send once more");
  await sendButton(page).click();
  await expect(status(page)).toHaveText("Message sent successfully!");
});

test("a draft survives a reload in its own tab, and a preselected tent wins over it", async ({ page, context }) => {
  await openForm(page);
  await fill(page, guest("Draft Kept"));
  const [tent] = await field(page, "tent").selectOption({ index: 1 });
  await page.reload();
  await readyIsland(page, "contact");
  await expectFields(page, { ...guest("Draft Kept"), tent });

  await openForm(page, "/contact?tent=Deluxe+Swiss+Tent");
  await expectFields(page, { ...guest("Draft Kept"), tent: "Deluxe Swiss Tent" });

  const other = await context.newPage();
  await openForm(other);
  await expectFields(other, emptyFields);
});

test("hints show beside their fields and never block", async ({ page, startCamp }) => {
  const site = (yaml) => yaml.replace(/^ {2}closed:.*$/m, "  closed:\n    - from: 30 December\n      to: 2 January");
  await page.setViewportSize({ width: 390, height: 844 });
  await openForm(page, `${(await startCamp({ site })).url}/contact`);

  await fill(page, { name: "Many Hints", checkin: "2020-01-15" });
  await expect(field(page, "checkin")).toHaveAccessibleDescription(/This date has passed/);
  await fill(page, { checkin: "2090-01-01", checkout: "2089-12-20" });
  await expect(field(page, "checkin")).toHaveAccessibleDescription(/closed from 30 December to 2 January/);
  await expect(field(page, "checkout")).toHaveAccessibleDescription(/Check-out is not after check-in/);

  await fill(page, { email: "someone@gmail" });
  await expect(field(page, "email")).toHaveAccessibleDescription("");
  // Leaving the field shows a hint. That hint must not move the button away between mouse down and mouse up.
  const post = holdNextPost(page);
  await sendButton(page).click({ position: { x: 20, y: 4 }, delay: 100 });
  await expect(field(page, "email")).toHaveAccessibleDescription(/no ending such as .com/);
  await (await post).fallback();
  await expect(status(page)).toHaveText("Message sent successfully!");
  await expect(page.locator(".field__hint:not(:empty)")).toHaveCount(0);
  await expect(page.getByText(/Please note that we are closed from 30 December to 2 January/)).toBeVisible();
});
