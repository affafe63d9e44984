// What a guest's own page says at each stage is tested in handlers/stay_test.go.
import type { Page } from "@playwright/test";
import type { Camp } from "./support/camp.ts";
import { openEditor, ownersEmail } from "./support/editor.ts";
import { phone } from "./support/phone.ts";
import { expect, test } from "./support/test.ts";
import { axeViolations, htmlViolations } from "./support/violations.ts";
import { measureDownloads, totalBytes } from "./support/weigh.ts";

test.use(phone);

const withPaymentDetails = (yaml: string) => yaml.replace(/#(upi|bank_details|payment_note|coordinates):/g, "$1:");
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Sends the editor's form that has a field, with some values replaced. Returns the address that it leads to. */
async function send(page: Page, url: string, field: string, values: Record<string, string>): Promise<string> {
  await page.goto(url);
  const form = page.locator(`form:has([name=${field}])`).first();
  const { action, shown } = await form.evaluate((element: HTMLFormElement) => ({
    action: element.action,
    shown: Object.fromEntries(new FormData(element)) as Record<string, string>,
  }));
  const response = await page.request.post(action, { form: { ...shown, ...values }, maxRedirects: 0 });
  expect(response.status(), `the answer to ${action}`).toBe(303);
  return new URL(response.headers().location ?? "", url).href;
}

/** Makes the longest kind of page, a booked group that owes an advance, and returns its address. */
async function bookGroup(page: Page, camp: Camp, language: string): Promise<string> {
  await openEditor(page, camp, "/enquiries");
  const stay = { checkin: inDays(40), checkout: inDays(43), tent: "premium-swiss-tent", adults: "5" };
  const guest = { name: "Asha Sample", phone: "+91 81234 56789", language };
  const added = await send(page, `${camp.url}/edit/enquiries/new`, "checkin", { ...guest, ...stay });
  const enquiry = camp.url + new URL(added).pathname;

  const group: Record<string, string> = {};
  for (const [i, tent] of ["super-deluxe-swiss-tent", "deluxe-swiss-tent"].entries()) {
    group[`parts.${i + 1}.tent`] = tent;
    group[`parts.${i + 1}.adults`] = "3";
  }
  for (const [i, name] of ["Camel safari at sunrise", "Birthday cake", "Pickup", "Musicians", "Bonfire"].entries()) {
    group[`lines.${i}.name`] = name;
    group[`lines.${i}.quantity`] = "2";
    group[`lines.${i}.price`] = "1500";
  }
  await send(page, `${enquiry}/stay`, "checkin", group);
  await send(page, enquiry, "status", { status: "booked" });
  await send(page, `${enquiry}/advance`, "last_day", { amount: "30000", last_day: inDays(3) });

  await page.goto(enquiry);
  return camp.url + (await page.content()).match(/\/stay\/[0-9a-f]{32}/)?.[0];
}

for (const language of ["en-IN", "hi"]) {
  test(`a guest's page in ${language} is light, accessible, usable without scripts, and one sheet`, async ({
    browser,
    page,
    startCamp,
  }) => {
    const camp = await startCamp({ production: true, env: { EDITORS: ownersEmail }, site: withPaymentDetails });
    const url = await bookGroup(page, camp, language);

    const { firstView } = await measureDownloads(browser, url);
    expect(totalBytes(firstView), "bytes of the first view").toBeLessThanOrEqual(250_000);

    const response = await page.goto(url);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator("[data-stage=confirmed]")).toBeVisible();
    await expect(page.locator(".stay__tents h3")).toHaveCount(3);
    expect(await htmlViolations((await response?.text()) ?? "")).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
    const sheets = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(sheets, "printed sheets").toHaveLength(1);

    const withoutScripts = await browser.newContext({ ...phone, javaScriptEnabled: false });
    const guestPage = await withoutScripts.newPage();
    await guestPage.goto(url);
    await guestPage.locator("a[href='#pay']").click();
    await guestPage.locator(".copyable").first().click();
    expect(await guestPage.evaluate(() => getSelection()?.toString().trim())).toBe("your-id@yourbank");
    expect(await guestPage.evaluate(() => document.documentElement.scrollWidth), "the page's width").toBe(390);
    expect(await withoutScripts.cookies()).toEqual([]);
    await withoutScripts.close();
  });
}
