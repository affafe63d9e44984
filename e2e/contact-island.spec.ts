import { once } from "node:events";
import { createServer } from "node:http";
import { expect, freezeClock, readyIsland, test } from "./support/test.ts";

const field = (page, name) => page.locator(`[data-island=contact] [name=${name}]`);
const status = (page) => page.locator("[data-part=status]");
const sendButton = (page) => page.getByRole("button", { name: "Send Message" });
const stored = (camp, name) =>
  JSON.parse(camp.run("enquiries", "list", "--json")).filter((e) => JSON.stringify(e).includes(name));

const guest = (name) => ({
  name,
  email: `${name.toLowerCase().replaceAll(" ", ".")}@example.com`,
  phone: "+91 00000 00001",
  guests: "3",
  checkin: "2090-01-15",
  checkout: "2090-01-17",
  message: "Two nights,\nwith a camel ride.",
});
const blank = Object.fromEntries(Object.keys(guest("")).map((name) => [name, ""]));

async function open(page, url = "/contact") {
  await page.goto(url);
  await readyIsland(page, "contact");
}

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function expectFields(page, values) {
  const read = () => page.locator("form").evaluate((form) => Object.fromEntries(new FormData(form)));
  await expect.poll(read).toMatchObject(values);
}

/** Resolves to the next POST, which goes nowhere until the test lets it. */
function heldPost(page) {
  return new Promise((resolve) => page.route("**/contact", resolve, { times: 1 }));
}

async function expectFailure(page, values) {
  await expect(status(page)).toHaveText("Failed to send message.");
  await expect(page.getByRole("alert").filter({ has: page.locator(".toast") })).toHaveText(
    "ErrorFailed to send message. Please try again later.",
  );
  await expectFields(page, values);
}

test("a sent enquiry: texts, toast, reset, 3 s clearing, and a reference that stays", async ({ page, camp }) => {
  await freezeClock(page);
  await open(page);
  await expect(status(page)).toHaveText("");
  await fill(page, guest("Happy Path"));
  await field(page, "tent").selectOption({ index: 1 });
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request));
  const post = heldPost(page);
  await sendButton(page).dblclick();
  await expect(status(page)).toHaveText("Sending...");
  await (await post).fallback();

  await expect(status(page)).toHaveText("Message sent successfully!");
  const toast = page.getByRole("status").locator(".toast");
  await expect(toast).toHaveText("Message Sent!Thank you for your inquiry. We'll get back to you asap.");
  await expectFields(page, { ...blank, tent: "" });
  expect(posts.map((request) => request.resourceType())).toEqual(["fetch"]);
  expect(stored(camp, "Happy Path")).toHaveLength(1);

  await page.clock.runFor(2999);
  await expect(status(page)).toHaveText("Message sent successfully!");
  await page.clock.runFor(1);
  await expect(status(page)).toHaveText("");
  await expect(page.getByText(/Your reference is \S+/)).toBeVisible();

  await toast.getByRole("button", { name: "Dismiss" }).press("Enter");
  await expect(toast).toHaveCount(0);
  await expect(sendButton(page)).toBeFocused();
  await open(page);
  await expectFields(page, blank);
});

test("when mail fails, the fields stay and the saved enquiry is named", async ({ page, startCamp, consoleErrors }) => {
  consoleErrors.expect(/status of 503/);
  consoleErrors.expect(/The enquiry was not sent: saved/);
  const provider = createServer((_request, response) => response.writeHead(500).end()).listen(0, "127.0.0.1");
  await once(provider, "listening");
  try {
    const env = {
      BREVO_API_KEY: "test",
      BREVO_URL: `http://127.0.0.1:${provider.address().port}`,
      MAIL_FROM: "camp@example.com",
      MAIL_TO: "camp@example.com",
    };
    await open(page, `${(await startCamp({ env })).url}/contact`);
    await fill(page, guest("Mail Down"));
    await sendButton(page).click();
    await expectFailure(page, guest("Mail Down"));
    await expect(page.locator("[data-part=outcome]")).toContainText(/saved as \S+/);
    await expect(page.locator("[data-part=outcome] a[href^='tel:']")).toBeVisible();
  } finally {
    provider.close();
  }
});

test("a dead connection and a proxy's error page end in failure, and a later try goes through", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expect(/did not answer in 20000 ms/);
  consoleErrors.expect(/with status 502, is not the form/);
  consoleErrors.expect(/status of 502/);
  await freezeClock(page);
  await open(page);
  await fill(page, guest("Dead Line"));

  const unanswered = heldPost(page);
  await sendButton(page).click();
  await unanswered;
  await page.clock.runFor(19_999);
  await expect(status(page)).toHaveText("Sending...");
  await page.clock.runFor(1);
  await expectFailure(page, guest("Dead Line"));

  const proxied = heldPost(page);
  await sendButton(page).click();
  await expect(page.locator(".toast")).toHaveCount(0);
  await (await proxied).fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" });
  await expectFailure(page, guest("Dead Line"));

  // The toast leaves by itself, though not from under the pointer.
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
  await open(page);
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

test("a token that a restart made stale is renewed unseen", async ({ page, startCamp, consoleErrors }) => {
  consoleErrors.expect(/status of 403/);
  const camp = await startCamp();
  await open(page, `${camp.url}/contact`);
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
  expect(stored(camp, "Stale Token")).toHaveLength(1);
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
  await open(page);
  await fill(page, guest("No Cookies"));
  await sendButton(page).click();
  await expectFailure(page, guest("No Cookies"));
  await expect(page.locator("[data-part=outcome]")).toContainText("your browser blocks it");
});

test("a trap that autofill filled costs one more press", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 4\d\d/);
  consoleErrors.expect(/not sent: trapped/);
  await open(page);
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
  await open(page);
  await fill(page, guest("Draft Kept"));
  const [tent] = await field(page, "tent").selectOption({ index: 1 });
  await page.reload();
  await readyIsland(page, "contact");
  await expectFields(page, { ...guest("Draft Kept"), tent });

  await open(page, "/contact?tent=Deluxe+Swiss+Tent");
  await expectFields(page, { ...guest("Draft Kept"), tent: "Deluxe Swiss Tent" });

  const other = await context.newPage();
  await open(other);
  await expectFields(other, blank);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the WhatsApp link carries the tent, dates and guests", async ({ page }) => {
    await open(page, "/contact?tent=Deluxe+Swiss+Tent");
    await fill(page, guest("Chat Guest"));
    const text = () =>
      page.locator("[data-part=whatsapp]").evaluate((link) => new URL(link.href).searchParams.get("text"));
    await expect
      .poll(text)
      .toMatch(/.\nTent: Deluxe Swiss Tent\nCheck-in: 15 Jan 2090\nCheck-out: 17 Jan 2090\nGuests: 3$/);
  });
});

test("hints show beside their fields and never block", async ({ page, startCamp }) => {
  const site = (yaml) => yaml.replace(/^ {2}closed:.*$/m, "  closed:\n    - from: 30 December\n      to: 2 January");
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `${(await startCamp({ site })).url}/contact`);

  await fill(page, { name: "Many Hints", checkin: "2020-01-15" });
  await expect(field(page, "checkin")).toHaveAccessibleDescription(/This date has passed/);
  await fill(page, { checkin: "2090-01-01", checkout: "2089-12-20" });
  await expect(field(page, "checkin")).toHaveAccessibleDescription(/closed from 30 December to 2 January/);
  await expect(field(page, "checkout")).toHaveAccessibleDescription(/Check-out is not after check-in/);

  await fill(page, { email: "someone@gmail" });
  await expect(field(page, "email")).toHaveAccessibleDescription("");
  // The hint that leaving the field brings must not push the button from under the pointer.
  const post = heldPost(page);
  await sendButton(page).click({ position: { x: 20, y: 4 }, delay: 100 });
  await expect(field(page, "email")).toHaveAccessibleDescription(/no ending such as .com/);
  await (await post).fallback();
  await expect(status(page)).toHaveText("Message sent successfully!");
  await expect(page.locator(".field__hint:not(:empty)")).toHaveCount(0);
});
