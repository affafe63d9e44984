// This script builds everything that the browser downloads into assets/dist, which the Go binary embeds. Start reading
// here. The three steps are scripts.ts, styles.ts and icons.ts, and their results go into manifest.json, which
// assets.go reads.
// With --development, the bundles include React's warnings and are not compressed.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { buildIcons } from "./icons.ts";
import { buildScripts } from "./scripts.ts";
import { buildStyles } from "./styles.ts";

const outdir = fileURLToPath(new URL("dist", import.meta.url));
const development = process.argv.includes("--development");

async function compress(file: string) {
  const plain = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(plain));
  await writeFile(`${file}.gz`, await promisify(gzip)(plain, { level: 9 }));
}

await mkdir(outdir, { recursive: true });
for (const name of await readdir(outdir)) {
  if (name !== ".gitkeep") await rm(join(outdir, name), { recursive: true });
}

const parts = await Promise.all([buildScripts({ outdir, development }), buildStyles(outdir), buildIcons(outdir)]);
if (!development) {
  const names = (await readdir(outdir)).filter((name) => /\.(js|css|svg)$/.test(name));
  await Promise.all(names.map((name) => compress(join(outdir, name))));
}
await writeFile(join(outdir, "manifest.json"), JSON.stringify(Object.assign({}, ...parts)));
