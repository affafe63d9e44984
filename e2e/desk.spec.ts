import type { Locator, Page } from "@playwright/test";
import { openEditor, ownersEmail, test, waitForEditor } from "./support/editor.ts";
import { expect } from "./support/test.ts";
import { axeViolations } from "./support/violations.ts";

const withAdvance = (yaml: string) =>
  yaml.replace("#advance_percent", "advance_percent").replace("\ncamp:\n", "$&  upi: desertcamp@samplebank\n");

const texts = {
  en: {
    languageName: "English",
    add: "Add an enquiry",
    changeStay: "Change the stay",
    askedAgain: "Is the total still ₹11,000?",
    askAdvance: "Ask for an advance",
    recordMoney: "Record money",
    markBooked: "Mark as booked",
    november: "November",
  },
  hi: {
    languageName: "हिन्दी",
    add: "पूछताछ जोड़ें",
    changeStay: "ठहरने में बदलाव करें",
    askedAgain: "क्या कुल रक़म अब भी ₹11,000 है?",
    askAdvance: "एडवांस माँगें",
    recordMoney: "पैसा दर्ज करें",
    markBooked: "बुकिंग पक्की करें",
    november: "नवंबर",
  },
};

const field = (page: Page, name: string) => page.locator(`form[data-draft] [name="${name}"]`);
const saveButton = (page: Page) => page.locator(".actions [value=save]");
const whatsAppLink = (page: Page) => page.locator("#reply a[href^='https://wa.me/918123456789']").first();

/** Taps something that leads to another address, and waits until the screen there is ready. */
async function follow(page: Page, target: Locator) {
  const address = page.url();
  await target.tap();
  await page.waitForURL((url) => url.href !== address);
  await waitForEditor(page);
}

async function expectAccessibleOnPhone(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  expect(await axeViolations(page)).toEqual([]);
}

const draftKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /^draft /.test(key)));

for (const [language, text] of Object.entries(texts)) {
  test(`a guest is followed from the first call to the arrival, in ${language}`, async ({
    page,
    startCamp,
    consoleErrors,
  }) => {
    consoleErrors.expect(/status of 422/); // The save that asks for the total again has this status.
    const camp = await startCamp({ env: { EDITORS: ownersEmail }, site: withAdvance });
    await openEditor(page, camp, "");
    await openEditor(page, camp, `?language=${language}`);
    const link = (name: string) => page.getByRole("link", { name });
    const stay = page.locator("[data-stay]");

    const guestsPage = await test.step("the call ends in a quote after fewer than ten taps", async () => {
      let taps = 0;
      const type = async (name: string, value: string) => {
        const hasFocus = await field(page, name).evaluate((input) => input === document.activeElement);
        if (!hasFocus) taps++;
        await field(page, name).fill(value);
      };
      // A phone's list takes one tap to open, and one to choose.
      const choose = async (name: string, label: string) => {
        if ((await field(page, name).locator(":checked").textContent()) !== label) taps += 2;
        await field(page, name).selectOption({ label });
      };
      await follow(page, link(text.add));
      taps++;
      await type("name", "Asha Sample");
      await type("phone", "81234 56789");
      await type("checkin", "2090-11-10");
      await type("checkout", "2090-11-12");
      await choose("language", text.languageName);
      await expectAccessibleOnPhone(page);
      await follow(page, saveButton(page));
      taps++;

      await expect(page.locator("[data-assumed-country]")).toBeInViewport({ ratio: 1 });
      await expect(whatsAppLink(page)).toBeInViewport({ ratio: 1 });
      taps++; // This last tap would open WhatsApp.
      expect(taps).toBeLessThan(10);
      expect(await draftKeys(page)).toEqual([]);
      const quote = new URL((await whatsAppLink(page).getAttribute("href")) ?? "").searchParams.get("text") ?? "";
      await expect(page.locator("#reply")).toContainText("₹11,998");
      expect(quote).toContain(text.november);
      return camp.url + quote.match(/\/stay\/\w+/)?.[0];
    });
    const screen = camp.url + new URL(page.url()).pathname;

    await test.step("the guest bargains, and then stays a night longer", async () => {
      await follow(page, link(text.changeStay));
      await field(page, "tent").selectOption("deluxe-swiss-tent");
      await expect(page.locator("[data-tariff-price]")).toHaveCount(0);
      await page.locator("[value=try]").tap();
      await expect(page.locator("[data-tariff-price]")).toContainText("₹11,998");
      await field(page, "agreed_total").fill("11,000");
      await follow(page, saveButton(page));

      await follow(page, link(text.changeStay));
      await field(page, "checkout").fill("2090-11-13");
      await saveButton(page).tap();
      await expect(page.getByText(text.askedAgain)).toBeInViewport();
      await expectAccessibleOnPhone(page);
      await field(page, "agreed_total").fill("16000");
      await follow(page, saveButton(page));
      await expect(stay).toContainText("₹16,000");
    });

    await test.step("the guest's page asks for the advance", async () => {
      await follow(page, link(text.askAdvance));
      await expect(field(page, "amount")).toHaveValue("4800");
      await expectAccessibleOnPhone(page);
      await follow(page, saveButton(page));

      await page.goto(guestsPage);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
      await expect(page.locator("main")).toContainText("desertcamp@samplebank");
      await expect(page.locator("main")).toContainText("₹4,800");
    });

    await test.step("the advance arrives, and the stay is booked", async () => {
      await page.goto(screen);
      await follow(page, link(text.recordMoney));
      await field(page, "amount").fill("4800");
      await expectAccessibleOnPhone(page);
      await follow(page, saveButton(page));
      await follow(page, page.getByRole("button", { name: text.markBooked }));
      await expect(stay).toContainText("₹11,200");
      await expectAccessibleOnPhone(page);

      await page.goto(guestsPage);
      await expect(page.locator("[data-stage]")).toHaveAttribute("data-stage", "confirmed");
      await expect(page.locator("main")).toContainText("₹11,200");
      await expect(page.locator("main")).not.toContainText("desertcamp@samplebank");
    });

    await test.step("the calendar and the arrivals have the guest", async () => {
      await openEditor(page, camp, "/calendar?month=2090-11&tent=deluxe-swiss-tent");
      await expect(page.getByText(/^1( of |\/)16$/)).toHaveCount(3);
      await openEditor(page, camp, "/arrivals?day=2090-11-10");
      await expect(page.locator(".visit")).toContainText("Asha Sample");
      await expect(page.locator(".visit")).toContainText("₹11,200");
    });
  });
}

test("a draft of a stay comes back, and is forgotten when the guest is erased", async ({ page, editorCamp }) => {
  await openEditor(page, editorCamp, "/enquiries/new");
  await field(page, "name").fill("Asha Sample");
  await field(page, "phone").fill("81234 56789");
  await follow(page, saveButton(page));
  const screen = new URL(page.url()).pathname.replace("/edit", "");

  await openEditor(page, editorCamp, `${screen}/stay`);
  await page.getByRole("button", { name: "Add a line in your own words" }).tap();
  await field(page, "lines.0.name").fill("Cake for Asha");
  await page.reload();
  await expect(field(page, "lines.0.name")).toHaveValue("Cake for Asha");

  await openEditor(page, editorCamp, `${screen}/erase`);
  await page.getByRole("button", { name: "Erase for good" }).tap();
  await expect(page.getByRole("heading", { name: "Erased" })).toBeVisible();
  expect(await draftKeys(page)).toEqual([]);
});
