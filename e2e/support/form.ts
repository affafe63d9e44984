import type { Page, Route } from "@playwright/test";
import type { Camp } from "./camp.ts";
import { expect, readyIsland } from "./test.ts";

type Values = Record<string, string>;

export const field = (page: Page, name: string) => page.locator(`[data-island=contact] [name=${name}]`);
export const status = (page: Page) => page.locator("[data-part=status]");
export const sendButton = (page: Page) => page.locator("[data-part=send]");
export const outcome = (page: Page) => page.locator("[data-part=outcome]");

/** The stored enquiries of the guest with this name. */
export function storedEnquiries(camp: Camp, name: string): Values[] {
  const enquiries: Values[] = JSON.parse(camp.run("enquiries", "list", "--json"));
  return enquiries.filter((enquiry) => enquiry.name === name);
}

/** What the guest with this name types into the enquiry form. */
export const guest = (name: string) => ({
  name,
  email: `${name.toLowerCase().replaceAll(" ", ".")}@example.com`,
  phone: "+91 00000 00001",
  adults: "3",
  checkin: "2090-01-15",
  checkout: "2090-01-17",
  message: "Two nights,\nwith a camel ride.",
});

/** What a new form holds. */
export const emptyFields = { ...Object.fromEntries(Object.keys(guest("")).map((name) => [name, ""])), adults: "2" };

export async function openForm(page: Page, url = "/contact") {
  await page.goto(url);
  await readyIsland(page, "contact");
}

export async function fill(page: Page, values: Values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

/** Chooses as many children as there are ages, and then each age. */
export async function chooseChildren(page: Page, ...ages: string[]) {
  await page.getByLabel("Children", { exact: true }).selectOption(String(ages.length));
  for (const [index, age] of ages.entries()) {
    await page.getByLabel(`Child ${index + 1}`, { exact: true }).selectOption({ value: age });
  }
}

export async function expectFields(page: Page, values: Values) {
  const read = () => page.locator("form").evaluate((form: HTMLFormElement) => Object.fromEntries(new FormData(form)));
  await expect.poll(read).toMatchObject(values);
}

/** Holds back the next request to /contact and resolves to its route. The test then decides what becomes of it. */
export function holdNextPost(page: Page): Promise<Route> {
  return new Promise((resolve) => page.route("**/contact", resolve, { times: 1 }));
}

export async function expectFailure(page: Page, values: Values) {
  await expect(status(page)).toHaveText("Failed to send message.");
  await expect(page.getByRole("alert").locator(".toast")).toHaveText(
    "ErrorFailed to send message. Please try again later.",
  );
  await expectFields(page, values);
}

/** Makes the island's next render throw, where it writes the WhatsApp link. */
export function breakContactIsland(page: Page) {
  return page.evaluate(() => {
    const { toString: write } = URLSearchParams.prototype;
    URLSearchParams.prototype.toString = function () {
      if (this.has("text")) throw new Error("broken on purpose");
      return write.call(this);
    };
  });
}
