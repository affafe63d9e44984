import type { Locator, Page } from "@playwright/test";
import { openEditor, test, waitForEditor } from "./support/editor.ts";
import { png } from "./support/gallery.ts";
import { expect } from "./support/test.ts";

const maxTaps = 150;

/** An owner on a phone, whose taps are counted. Typing is free, but the tap into a box is not. */
class Owner {
  taps = 0;
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async tap(target: Locator) {
    this.taps++;
    await target.tap();
  }

  /** Taps a link or a button that loads another screen, and waits until that screen is ready. */
  async go(target: Locator) {
    await Promise.all([this.page.waitForEvent("load"), this.tap(target)]);
    await waitForEditor(this.page);
  }

  link = (name: string | RegExp) => this.page.getByRole("link", { name, exact: true }).first();
  button = (name: string) => this.page.getByRole("button", { name, exact: true }).first();

  /** Opens the form of the unfolded card, types a text into each named box, and saves. */
  async writeOwn(texts: Record<string, string>) {
    await this.go(this.link("Write your own"));
    for (const [name, text] of Object.entries(texts)) {
      const box = this.page.locator(`[name="${name}"]`);
      if (await box.isHidden()) await this.tap(this.page.locator("details", { has: box }).locator("summary").first());
      await this.tap(box);
      await box.fill(text);
    }
    await this.go(this.button("Save"));
  }

  press = (name: string) => this.go(this.button(name));

  /** Answers "This is true of my camp" on each card that is left in the step. */
  async confirmTheRest() {
    const cards = this.page.locator("details.path-card");
    for (let left = await cards.count(); left > 0; left--) {
      await this.press("This is true of my camp");
      await expect(cards).toHaveCount(left - 1);
    }
  }

  async nextStep() {
    await expect(this.page.getByText("This step is done.")).toBeVisible();
    await this.go(this.link(/^Next: /));
  }
}

test(`a new owner leaves nothing of the sample in at most ${maxTaps} taps`, async ({ page, editorCamp }) => {
  test.slow(); // The server saves about forty times.
  await page.setViewportSize({ width: 390, height: 844 });
  await openEditor(page, editorCamp, "");
  const owner = new Owner(page);
  await owner.go(owner.link("Begin"));

  await test.step("name and contacts", async () => {
    await owner.writeOwn({
      "camp.name": "Khuri Dune Stays",
      "camp.short_name": "Khuri Dunes",
      "camp.phones.0": "+91 81234 56789",
      "camp.phones.1": "",
      "camp.email": "stay@khuri.example.org",
      "camp.address.street": "Near the school, Khuri",
      "camp.map": "https://www.openstreetmap.org/search?query=Khuri",
    });
    await owner.press("This is true of my camp");
    await owner.press("Remove the sample's links");
    await owner.nextStep();
  });

  await test.step("the facts", async () => {
    await owner.writeOwn({
      "facts.0.value": "15",
      "facts.1.value": "2016",
      "facts.2.value": "2000",
      "facts.5.value": "Khuri",
      "facts.6.value": "48 km",
    });
    await owner.confirmTheRest();
    await owner.nextStep();
  });

  await test.step("tents and prices", async () => {
    for (const [tent, price] of ["9,500", "7,000", "4,500"].entries()) {
      await owner.writeOwn({ [`tents.${tent}.price`]: price, [`tents.${tent}.count`]: "5" });
      await owner.press("This is true of my camp");
    }
    await owner.writeOwn({ "rates.extra_adult": "1,200", "rates.tax_note": "Prices include all taxes." });
    await owner.press("This is true of my camp");
    await owner.press("Remove the sample's gala");
    await owner.nextStep();
  });

  await test.step("twelve photos", async () => {
    const photos = Array.from({ length: 12 }, (_, i) => ({
      name: `IMG_${1000 + i}.png`,
      mimeType: "image/png",
      buffer: png(96, 64, 20 + i * 15),
    }));
    await owner.go(owner.link("Upload photos"));
    owner.taps += 2; // One tap opens the phone's photos, and one accepts the choice.
    await page.locator("[type=file]").setInputFiles(photos);
    for (const [i, caption] of (await page.locator("[data-caption]").all()).entries()) {
      await owner.tap(caption);
      await caption.fill(`Our camp, view ${i + 1}`);
    }
    await owner.tap(owner.button("Upload"));
    // The photos are sent one after another, so each gets its own time to arrive.
    for (const i of photos.keys()) await expect(page.locator("[data-status]").nth(i)).toHaveText("Saved.");
    await expect(page.locator("[data-upload]")).not.toHaveAttribute("aria-busy");
    await owner.go(owner.link("Back"));
    await owner.go(owner.link("Next: Photos"));
    await owner.go(owner.link("Replace the samples"));
    for (const tent of [0, 1, 2]) {
      await owner.tap(page.locator(`[data-place="tents.${tent}.image"] .photo-choices img`).nth(tent));
    }
    await owner.press("Remove the remaining samples");
    await owner.go(owner.link("Carry on making the site yours"));
    await owner.go(owner.link(/^Next: /));
  });

  await test.step("reviews and team", async () => {
    await owner.press("Remove the sample's reviews");
    await owner.press("Remove the sample's team");
    await owner.nextStep();
  });

  await test.step("terms", async () => {
    await owner.writeOwn({
      description: "How to book with us.",
      text: "We take a third in advance, and return it until a week before you come.",
    });
    await owner.confirmTheRest();
    await owner.nextStep();
  });

  await test.step("a last look", () => owner.confirmTheRest());

  await expect(page.getByRole("heading", { name: "Nothing of the sample is left" })).toBeVisible();
  test.info().annotations.push({ type: "taps", description: String(owner.taps) });
  expect(owner.taps, "taps").toBeLessThanOrEqual(maxTaps);
});
