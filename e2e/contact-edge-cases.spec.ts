// These tests cover unusual uses of the enquiry form, and what guests are told when something fails.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import {
  breakContactIsland,
  expectFailure,
  expectFields,
  field,
  fill,
  guest,
  holdNextPost,
  openForm,
  outcome,
  sendButton,
  status,
  storedEnquiries,
} from "./support/form.ts";
import { phone } from "./support/phone.ts";
import { test as base, expect, readyIsland } from "./support/test.ts";

const test = base.extend<{ campWithProvider: (answer: (mail) => [number, object]) => Promise<string> }>({
  // Starts a server whose mail goes to a stand-in for Brevo, and gives the address of its form.
  campWithProvider: async ({ startCamp }, use) => {
    const provider = createServer().listen(0, "127.0.0.1");
    await once(provider, "listening");
    await use(async (answer) => {
      provider.on("request", async (request, response) => {
        const [code, body] = answer(JSON.parse((await text(request)) || "{}"));
        response.writeHead(code).end(JSON.stringify(body));
      });
      const env = {
        BREVO_API_KEY: "test",
        BREVO_URL: `http://127.0.0.1:${provider.address().port}`,
        MAIL_FROM: "camp@example.com",
        MAIL_TO: "camp@example.com",
      };
      return `${(await startCamp({ env })).url}/contact`;
    });
    provider.close();
  },
});

test.use({ ...phone, timezoneId: "America/Los_Angeles" });

/** The distinct texts that the page's WhatsApp links carry. */
async function chatTexts(page) {
  const links = await page.locator("a[href*='wa.me']").evaluateAll((all) => all.map((link) => link.href));
  expect(links.length, "WhatsApp links").toBeGreaterThan(3);
  return [...new Set(links.map((link) => new URL(link).searchParams.get("text")))];
}

/** The lines that a WhatsApp link gets from the form. */
const chatDetails = (name) => `
Name: ${name}
Tent: Deluxe Swiss Tent
Check-in: 15 January 2090
Check-out: 17 January 2090
Adults: 3
Estimate: Deluxe Swiss Tent: ₹15,998 (2 nights, 3 adults, 1 tent)
· Deluxe Swiss Tent (1 tent × 2 nights × ₹5,999): ₹11,998
· Extra adult (1 × 2 nights × ₹2,000): ₹4,000`;

function linksUnderToast(page) {
  return page.locator(".toast").evaluate((toast) => {
    const box = toast.getBoundingClientRect();
    const overlaps = (other) =>
      other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
    const links = [...document.querySelectorAll("main a, footer a")];
    return links.filter((link) => overlaps(link.getBoundingClientRect())).map((link) => link.textContent);
  });
}

test("when mail fails it is still a success, and every chat link has the details and the reference", async ({
  page,
  campWithProvider,
}) => {
  await openForm(page, `${await campWithProvider(() => [500, {}])}?tent=Deluxe+Swiss+Tent`);
  await fill(page, guest("Mail Down"));
  await expect.poll(() => chatTexts(page)).toEqual([expect.stringContaining(chatDetails("Mail Down"))]);

  await sendButton(page).tap();
  await expect(status(page)).toHaveText("Message sent successfully!");
  await expect(outcome(page)).toContainText("no need to send it again");
  await expect(outcome(page).locator("a[href^='tel:']")).toBeInViewport();
  await expect(page.locator(".toast")).toBeInViewport({ ratio: 1 });
  const reference = await outcome(page).locator(".reference").textContent();
  expect(await chatTexts(page)).toEqual([
    expect.stringContaining(`${chatDetails("Mail Down")}\nReference: ${reference}`),
  ]);

  // The toast stays while it has the focus.
  await page.locator(".toast button").focus();
  for (const width of [195, 250, 300, 330, 360, 390, 1440]) {
    await page.setViewportSize({ width, height: 844 });
    const lines = await page.locator(".reference").evaluate((span) => span.getClientRects().length);
    expect(lines, `lines of the reference at ${width} px`).toBe(1);
    expect(await linksUnderToast(page), `links under the toast at ${width} px`).toEqual([]);
  }
});

/** Sends the form to a server whose provider accepts mail only for the camp and right@example.com. Returns its URL. */
async function sendFromRefusedAddress(page, campWithProvider) {
  const refusal = [400, { code: "invalid_parameter", message: "email is not valid in to" }];
  const accepts = (mail) => /^(camp|right)@/.test(mail.to?.[0].email);
  const url = await campWithProvider((mail) => (accepts(mail) ? [201, {}] : refusal));
  await openForm(page, url);
  await fill(page, guest("Wrong Address"));
  await sendButton(page).tap();
  return url;
}

test("a refused address marks the Email field until it is changed, and is corrected in the same enquiry", async ({
  page,
  campWithProvider,
}) => {
  await sendFromRefusedAddress(page, campWithProvider);
  await expect(field(page, "email")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "email")).toHaveAccessibleDescription(/refused/);
  await expect(outcome(page)).toBeInViewport();
  await fill(page, { email: "right@example.com" });
  await expect(field(page, "email")).not.toHaveAttribute("aria-invalid");
  const reference = await page.locator("form").getAttribute("data-reference");
  await sendButton(page).tap();
  await expect(page.locator("form")).toHaveAttribute("data-outcome", "sent");
  await expect(outcome(page)).toContainText(reference);
  await expect(page.locator("[name=corrects]")).toHaveValue("");
});

test("a refused address is corrected in the same enquiry after the guest has left the form", async ({
  page,
  campWithProvider,
}) => {
  const url = await sendFromRefusedAddress(page, campWithProvider);
  await expect(page.locator("form")).toHaveAttribute("data-outcome", "bad-address");
  const reference = await page.locator("form").getAttribute("data-reference");
  await openForm(page, url);
  await expect(field(page, "name")).toHaveValue("Wrong Address");
  await fill(page, { email: "right@example.com" });
  await sendButton(page).tap();
  await expect(page.locator("form")).toHaveAttribute("data-outcome", "sent");
  await expect(page.locator("form")).toHaveAttribute("data-reference", reference);
});

test("a send that fails on the network offers the phone and WhatsApp", async ({ page, context, consoleErrors }) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED|not sent/);
  await openForm(page, "/contact?tent=Deluxe+Swiss+Tent");
  await fill(page, guest("No Signal"));
  await context.setOffline(true);
  await sendButton(page).tap();
  await expectFailure(page, guest("No Signal"));
  const card = page.locator("[data-part=unreachable]");
  await expect(card.locator("a[href^='tel:']")).toBeInViewport();
  await expect(card.locator("a[href*='wa.me']")).toHaveAttribute("href", /No%20Signal/);

  await context.setOffline(false);
  await sendButton(page).tap();
  await expect(outcome(page)).toContainText("Your reference is");
  await expect(card).toBeHidden();
});

test("an address that is pasted with invisible characters is sent without them", async ({ page, context, camp }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openForm(page);
  for (const pasted of [
    "\u202aa@my\u2011camp.example\u202c",
    "\u2068a\u200b@my-camp.example\ufe0d",
    "a@my\u2011camp.example",
  ]) {
    await field(page, "email").clear();
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await page.keyboard.press("ControlOrMeta+V");
    await expect(field(page, "email")).toHaveValue("a@my-camp.example");
  }
  await fill(page, { name: "Pasted Address", email: "\u202da@my-camp.example\u202c" });
  await sendButton(page).tap();
  await expect(outcome(page)).toBeVisible();
  expect(storedEnquiries(camp, "Pasted Address")).toMatchObject([{ email: "a@my-camp.example" }]);
});

test("the guest's choice of tent wins over the link's, also after a reload", async ({ page }) => {
  await openForm(page, "/contact?tent=Premium+Swiss+Tent");
  for (const tent of ["Deluxe Swiss Tent", ""]) {
    await field(page, "tent").selectOption({ value: tent });
    await page.reload();
    await readyIsland(page, "contact");
    await expectFields(page, { tent });
  }
});

test("text typed during the send is kept, and a reload keeps it and the reference", async ({ page }) => {
  await openForm(page);
  await fill(page, guest("Late Thought"));
  const post = holdNextPost(page);
  await sendButton(page).tap();
  await post;
  const late = { ...guest("Late Thought"), message: "One of us needs a wheelchair." };
  await fill(page, { message: late.message });
  await (await post).fallback();

  await expect(status(page)).toHaveText("Message sent successfully!");
  await expect(page.getByText("What you typed after pressing Send")).toBeInViewport();
  await expectFields(page, late);
  const reference = await page.locator(".reference").textContent();
  await page.reload();
  await readyIsland(page, "contact");
  await expect(outcome(page)).toContainText(reference);
  await expectFields(page, late);
});

test("after a reload the reference is still in view", async ({ page }) => {
  await openForm(page);
  await fill(page, guest("Second Look"));
  await sendButton(page).tap();
  const reference = await page.locator(".reference").textContent();
  await page.reload();
  await expect(page.locator("[data-island=contact]")).toHaveAttribute("data-ready");
  await expect(page.getByText(reference)).toBeInViewport();
});

test("the browser's own validation shows the field's label below the header", async ({ page }) => {
  await openForm(page);
  const label = page.locator("label[for=name]");
  // The field is just in view and its label is not, so the browser sees no need to scroll for the field alone.
  await field(page, "name").evaluate((input) => scrollBy(0, input.getBoundingClientRect().top - 82));
  await page.locator("form").evaluate((form) => form.requestSubmit());
  await expect(field(page, "name")).toBeFocused();
  await expect.poll(async () => (await label.boundingBox()).y).toBeGreaterThanOrEqual(90);
});

for (const moment of ["the press", "the answer"]) {
  test(`an island that throws at ${moment} still shows the outcome`, async ({ page, consoleErrors }) => {
    consoleErrors.expect(/broken on purpose/);
    await openForm(page);
    await fill(page, guest(`Thrown at ${moment}`));
    const post = holdNextPost(page);
    if (moment === "the press") await breakContactIsland(page);
    await sendButton(page).tap();
    await post;
    await breakContactIsland(page);
    await (await post).fallback();
    await expect(outcome(page)).toContainText(/Message sent successfully!\s*Your reference is/);
    await expect(outcome(page)).toBeInViewport();
    await expectFields(page, { name: "", message: "" });
  });
}
