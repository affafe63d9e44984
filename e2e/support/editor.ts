import type { Page } from "@playwright/test";
import type { Camp } from "./camp.ts";
import { phone } from "./phone.ts";
import { test as base, expect } from "./test.ts";

export const ownersEmail = "owner@example.org";

export async function signIn(page: Page, camp: Camp) {
  await page.getByLabel("Your email").fill(ownersEmail);
  await page.getByText("I have a code").click();
  await page.getByLabel("Code").fill(camp.run("sign-in", ownersEmail).trim());
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page).not.toHaveURL(/sign-in/);
}

/** Tests that run on a phone. Each gets editorCamp: a server that has the editor on, and its own files to edit. */
export const test = base.extend<{ editorCamp: Camp }>({
  ...phone,
  reducedMotion: "reduce",
  editorCamp: async ({ startCamp }, use) =>
    use(await startCamp({ env: { EDITORS: ownersEmail }, site: (yaml) => yaml, media() {} })),
});

/** Opens the editor's screen at /edit plus the path, and signs in first if that is needed. */
export async function openEditor(page: Page, camp: Camp, path: string) {
  await page.goto(`${camp.url}/edit${path}`);
  if (page.url().includes("sign-in")) await signIn(page, camp);
  await waitForEditor(page);
}

/** Waits until the editor's script has started. */
export const waitForEditor = (page: Page) => expect(page.locator("main")).toHaveAttribute("data-ready");

export const tapButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().tap();

export async function save(page: Page) {
  await tapButton(page, "Save");
  await expect(page.locator("[data-saved]")).toContainText("The site is up to date");
  await waitForEditor(page);
}
