import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { project, warmCache } from "./support/camp.ts";
import { twoFreePorts } from "./support/ports.ts";

/** The ids of a process and of all that descend from it. */
function processTree(pid) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  const idsAndParents = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const found = new Set([pid]);
  // A loop over a Set also visits what is added during the loop.
  for (const parent of found) {
    for (const [id, parentId] of idsAndParents) {
      if (parentId === parent) found.add(id);
    }
  }
  return [...found];
}

/** Returns a line for each of these processes that still runs. A zombie, whose state starts with Z, has ended. */
function stillRunning(ids) {
  const { stdout } = spawnSync("ps", ["-o", "stat=,command=", "-p", ids.join()], { encoding: "utf8" });
  return stdout.split("\n").filter((row) => /^\s*[^Z\s]/.test(row));
}

/** Copies the sources to a temporary folder, in which the test may edit them. */
function copyProject() {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "camp-watch-")));
  const files = ["Makefile", "go.mod", "go.sum", "package.json", "package-lock.json", "tsconfig.json", "templ.yaml"];
  const folders = ["assets", "cmd", "content", "handlers", "internal", "islands", "media", "views"];
  for (const name of [...files, ...folders]) {
    fs.cpSync(join(project, name), join(dir, name), { recursive: true, preserveTimestamps: true });
  }
  fs.symlinkSync(join(project, "node_modules"), join(dir, "node_modules"));
  if (fs.existsSync(warmCache)) fs.cpSync(warmCache, join(dir, "data/cache"), { recursive: true });
  return dir;
}

test("make dev reloads on every kind of edit, survives errors, and leaves nothing behind", async ({ page }) => {
  test.setTimeout(600_000);
  const slow = expect.configure({ timeout: 240_000 });
  const dir = copyProject();

  function edit(file, from, to) {
    const text = fs.readFileSync(join(dir, file), "utf8");
    expect(text).toContain(from);
    fs.writeFileSync(join(dir, file), text.replace(from, to));
  }
  function expectReloadAfter(kind, change) {
    return test.step(`reload after an edit: ${kind}`, async () => {
      const loaded = page.waitForEvent("domcontentloaded", { timeout: 240_000 });
      const listening = waitForReloadStream();
      change();
      await loaded;
      await listening;
    });
  }
  const waitForReloadStream = () => page.waitForResponse("**/_templ/reload/events", { timeout: 240_000 });

  const [browserPort, sitePort] = await twoFreePorts();
  edit("templ.yaml", "proxyport: 7331", `proxyport: ${browserPort}`);
  edit("templ.yaml", ":7332", `:${sitePort}`);
  // The flag -o stops make from installing into node_modules, which is a link to the project's own.
  const make = spawn("make", ["-o", "node_modules/.package-lock.json", "dev"], { cwd: dir, detached: true });
  const closed = once(make, "close");
  let output = "";
  for (const stream of [make.stdout, make.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }

  let processes = [];
  try {
    await slow.poll(() => output).toContain("listening");
    await Promise.all([waitForReloadStream(), page.goto(`http://127.0.0.1:${browserPort}/`)]);
    const faq = page.locator("[data-island=faq]");

    await expectReloadAfter("CSS", () =>
      fs.appendFileSync(join(dir, "assets/css/components/faq.css"), ".faq { --edited: yes; }\n"),
    );
    await expect(faq).toHaveCSS("--edited", "yes");

    await expectReloadAfter("TSX", () =>
      fs.appendFileSync(join(dir, "islands/carousel/index.tsx"), 'document.title = "Edited";\n'),
    );
    await expect(page).toHaveTitle("Edited");

    await expectReloadAfter("site.yaml", () => edit("content/site.yaml", "Experience Desert Royalty", "Edited Title"));
    await expect(page.locator("h1")).toHaveText("Edited Title");

    const extra = join(dir, "cmd/camp/edited.go");
    await expectReloadAfter("Go with an error", () => fs.writeFileSync(extra, "package main\nfunc init() {"));
    await expect(page.locator("pre")).toContainText(/edited\.go:2:\d+: syntax error/);
    await expectReloadAfter("Go", () => fs.appendFileSync(extra, ' println("edited in Go") }\n'));
    await expect(page.locator("h1")).toHaveText("Edited Title");
    expect(output).toContain("edited in Go");

    await expectReloadAfter("site.yaml with an error", () => edit("content/site.yaml", "  slides:", "  slids:"));
    await expect(page.locator("pre")).toContainText("slids");
    await expectReloadAfter("site.yaml, fixed", () => edit("content/site.yaml", "  slids:", "  slides:"));

    await expectReloadAfter("TSX with an error", () => edit("islands/faq/index.tsx", "export default", "export ?"));
    await expect(page.locator("pre")).toContainText("islands/faq/index.tsx");
    await expectReloadAfter("TSX, fixed", () => edit("islands/faq/index.tsx", "export ?", "export default"));

    edit("views/faq.templ", "</details>", "</broken>");
    await slow.poll(() => output).toMatch(/faq\.templ.*parsing error/);
    await expectReloadAfter("templ text", () => {
      edit("views/faq.templ", "</broken>", "</details>");
      edit("views/faq.templ", "<details ", '<details title="edited" ');
    });
    await expect(faq.locator("details").first()).toHaveAttribute("title", "edited");
    processes = processTree(make.pid);
  } finally {
    // Ctrl-C signals the terminal's whole foreground group.
    if (make.exitCode === null) process.kill(-make.pid, "SIGINT");
    await closed;
    await test.info().attach("output", { body: output });
    fs.rmSync(dir, { recursive: true, force: true });
  }

  expect(processes.length, "processes of make dev").toBeGreaterThanOrEqual(5);
  await expect.poll(() => stillRunning(processes)).toEqual([]);
});
