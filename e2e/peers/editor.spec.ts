import * as fs from "node:fs";
import { join } from "node:path";
import { expect } from "../support/test.ts";
import { box, button, open, phonePhoto, reach, save, test, type } from "./editor.ts";

test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, reducedMotion: "reduce" });

const strayTent = "  - id: no-such-tent\n    name: शाही टेंट\n";

test("an owner changes the site from a phone, and a bad commit costs no page", async ({
  page,
  signIn,
  gitea,
  consoleErrors,
}) => {
  test.setTimeout(400_000);
  const hosts = new Set<string>();
  page.on("request", (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).origin));
  const { camp, folder, repository } = await signIn((folder) => {
    const file = join(folder, "site.hi.yaml");
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/^tents:\n/m, `tents:\n${strayTent}`));
  });
  const textOf = async (path: string) => (await fetch(camp.url + path)).text();
  const shown = (path: string) => expect.poll(() => textOf(path), { timeout: 30_000 });
  const mails = () => {
    const dir = join(camp.dataDir, "mail");
    const files = fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => name.endsWith(".eml")) : [];
    return files.map((name) => fs.readFileSync(join(dir, name), "utf8").replaceAll("=\r\n", ""));
  };

  await test.step("a price is checked, and then changes one line", async () => {
    await open(page, "Prices and seasons", "Tent prices");
    await type(box(page, "Price").first(), "14,000 + GST");
    await button(page, "Save").click();
    await expect(page.getByText("Write the price alone")).toBeVisible();
    await type(box(page, "Price").first(), "14,000");
    await save(page);
    await shown("/").toContain("₹14,000");
    repository.pull();
    expect(repository.git("diff", "--numstat", "HEAD~")).toBe("1\t1\tsite.yaml\n");
  });

  await test.step("a season's days are checked against each other", async () => {
    await open(page, "Prices and seasons", "Seasons");
    await button(page, "Add season").click();
    await type(box(page, "Name"), "Festival: #1 week");
    await type(box(page, "First day"), "1 February 2090");
    await type(await reach(page, box(page, "Last day")), "7 February");
    await (await reach(page, button(page, "Add price"))).click();
    await page.getByRole("radio", { name: "Deluxe Swiss Tent", exact: true }).click();
    await type(await reach(page, box(page, "Price")), "7,777");
    await button(page, "Save").click();
    await expect(page.getByRole("alertdialog")).toContainText("7 February needs a year");
    await button(page, "OK").click();
    await type(box(page, "Last day"), "7 February 2090");
    await save(page);
    await shown("/tent-facilities").toMatch(/Festival: #1 week.*₹7,777/s);
  });

  await test.step("a notice", async () => {
    await open(page, "Notices", "Notices");
    await button(page, "Add notice").click();
    await type(box(page, "Text"), '{name}\'s road is "closed": call {phone}');
    await save(page);
    await shown("/about").toContain("Camp&#39;s road is &#34;closed&#34;: call +91");
  });

  await test.step("a page", async () => {
    await open(page, "Your pages");
    await button(page, "Create New Entry").click();
    await type(box(page, "Title"), "Camel safari");
    await type(box(page, "Text"), "We ride out from {village}.\n\n## What to bring\n\n- A hat");
    await save(page);
    await shown("/camel-safari").toMatch(/We ride out from Sam.*What to bring<\/h2>/s);
  });

  await test.step("a phone photo is upright, small and without its place before it leaves the phone", async () => {
    await open(page, "Photos and clips", "Photos of tents");
    await expect(page.locator("img[src^='blob:']").first()).toBeVisible();
    await (await reach(page, button(page, "Browse").first())).click();
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Upload").click();
    await (await chooser).setFiles(await phonePhoto(page, "OUR-HOME"));
    await button(page, "Insert").click();
    await save(page);

    repository.pull();
    const stored = fs.readFileSync(join(folder, "media/images/img-0042.webp"));
    expect(stored.toString("latin1")).not.toMatch(/OUR-HOME|EXIF/);
    const size = await page.evaluate(async (bytes) => {
      const { width, height } = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      return [width, height];
    }, Array.from(stored));
    expect(size).toEqual([1800, 2400]);
    await shown("/tent-facilities/premium-swiss-tent").toMatch(/width="1800" height="2400"/);
  });

  await test.step("a Hindi sentence", async () => {
    await open(page, "Contact details", "Phones and email");
    await page.getByRole("combobox", { name: "Switch Locale" }).click();
    await page.getByRole("option", { name: "Hindi" }).click();
    await expect(box(page, "How soon you reply")).toHaveValue(/जवाब/);
    await type(box(page, "How soon you reply"), "हम उसी दिन जवाब देते हैं।");
    await save(page);
    await shown("/hi/contact").toContain("हम उसी दिन जवाब देते हैं।");
    expect(await textOf("/contact")).toContain("We reply within 2 hours");
  });

  await test.step("a tent that is removed takes its own translation along, and no other", async () => {
    await open(page, "Tents", "Tents");
    await button(page, "Remove").nth(1).click();
    await save(page);
    await shown("/hi/tent-facilities").not.toContain("सुपर डीलक्स");
    expect(await textOf("/hi/tent-facilities/deluxe-swiss-tent")).toContain("आठ कोनों वाला टेंट");
    repository.pull();
    expect(fs.readFileSync(join(folder, "site.hi.yaml"), "utf8")).toContain(strayTent);
    expect(repository.git("diff", "--numstat", "HEAD~")).toMatch(/^0\t\d+\tsite.hi.yaml\n0\t\d+\tsite.yaml\n$/);
  });

  await test.step("a deleted picture goes from every place that named it", async () => {
    consoleErrors.allow(/each_key_duplicate/); // Sveltia's "Used in" list expects one form for each file
    await page.getByRole("radio", { name: "Assets" }).click();
    await page.getByRole("option", { name: "Gallery photos" }).click();
    await page.getByRole("row", { name: "TRSDC-05.jpg" }).click();
    await button(page, "Show Edit Options").click();
    await page.getByRole("menuitem", { name: "Delete" }).click();
    await button(page, "Delete").click();
    await expect(() => {
      repository.pull();
      expect(fs.existsSync(join(folder, "media/gallery-images/TRSDC-05.jpg"))).toBe(false);
    }).toPass();
    for (const file of ["site.yaml", "site.hi.yaml"])
      expect(fs.readFileSync(join(folder, file), "utf8")).not.toContain("TRSDC-05.jpg");
  });
  expect([...hosts]).toEqual([camp.url, gitea.url]);

  await test.step("a bad commit is told to the owner, survives a restart and is mended in the editor", async () => {
    repository.pull();
    const file = join(folder, "site.yaml");
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("14,000", "15,000 + GST"));
    repository.push();
    await expect.poll(() => mails().join()).toContain("15,000 + GST");

    await camp.restart();
    expect(await textOf("/")).toContain("₹14,000");
    expect(await textOf("/readyz")).toMatch(/degraded.*site\.yaml:\d+/s);

    await page.goto(`${camp.url}/edit`);
    await open(page, "Prices and seasons", "Tent prices");
    await type(box(page, "Price").first(), "15,000");
    await save(page);
    await shown("/").toContain("₹15,000");
    expect(mails().filter((mail) => mail.includes("15,000 + GST"))).toHaveLength(1);
  });
});
