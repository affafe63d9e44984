import * as fs from "node:fs";
import { join } from "node:path";
import { project } from "../support/camp.ts";
import { expect } from "../support/test.ts";
import { button, test } from "./editor.ts";

// Tall, because Sveltia makes a field only as it comes into view.
test.use({ viewport: { width: 390, height: 2400 }, reducedMotion: "reduce" });

interface Collection {
  name: string;
  hide?: boolean;
  files?: { name: string }[];
}

const sites = {
  "the sample": () => {},
  "the first release's site.yaml": (folder: string) => {
    for (const name of ["site.hi.yaml", "pages"]) fs.rmSync(join(folder, name), { recursive: true, force: true });
    fs.copyFileSync(join(project, "cmd/camp/testdata/released/site.yaml"), join(folder, "site.yaml"));
  },
};

for (const [name, change] of Object.entries(sites)) {
  test(`every form saves ${name} byte for byte`, async ({ page, signIn }) => {
    test.setTimeout(400_000);
    const { folder, repository } = await signIn(change);
    const collections: Collection[] = JSON.parse((await page.locator("#settings").textContent()) ?? "").config
      .collections;
    const pages = repository.git("ls-files", "pages").match(/(?<=pages\/)[\w-]+(?=\.md)/g) ?? [];
    const forms = collections
      .filter(({ hide }) => !hide)
      .flatMap(({ name, files }) =>
        (files?.map((file) => file.name) ?? pages).map((form) => `${name}/entries/${form}`),
      );
    expect(forms.length).toBeGreaterThan(30);

    // Gitea takes a second for each commit, and what would be committed is all that counts here.
    const commit = { sha: repository.git("rev-parse", "HEAD").trim(), created: new Date() };
    await page.route("**/contents", (route) => route.fulfill({ json: { commit, files: [] } }));

    for (const form of forms) {
      await page.evaluate((hash) => location.assign(hash), `#/collections/${form}`);
      await expect(page.getByRole("group", { name: /Field$/ }).first()).toBeVisible();
      await expect(button(page, "Save"), `opening ${form} changes nothing`).toBeDisabled();

      const sent = page.waitForRequest("**/contents");
      await button(page, "Save").evaluate((save: HTMLButtonElement) =>
        Object.assign(save, { disabled: false }).click(),
      );
      const { files } = (await sent).postDataJSON();
      expect(files).not.toHaveLength(0);
      for (const { path, content } of files) {
        expect(Buffer.from(content, "base64").toString(), form).toBe(fs.readFileSync(join(folder, path), "utf8"));
      }
      await expect(page.getByRole("group", { name: "Content Editor" })).toBeHidden();
    }
  });
}
