// This script rebuilds only the stylesheets in an existing assets/dist. `make dev` runs it after an edit to CSS, which
// is faster than building the scripts too.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildStyles } from "./styles.ts";

const outdir = fileURLToPath(new URL("dist", import.meta.url));
const manifest = join(outdir, "manifest.json");
const [built, styles] = await Promise.all([readFile(manifest, "utf8"), buildStyles(outdir)]);
await writeFile(manifest, JSON.stringify({ ...JSON.parse(built), ...styles }));
