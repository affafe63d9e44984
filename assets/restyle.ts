// Replaces only the stylesheet in a built assets/dist, which spares the watch loop the scripts after an edit to CSS.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildStyles } from "./styles.ts";

const outdir = fileURLToPath(new URL("dist", import.meta.url));
const manifest = join(outdir, "manifest.json");
const [built, styles] = await Promise.all([readFile(manifest, "utf8"), buildStyles(outdir)]);
await writeFile(manifest, JSON.stringify({ ...JSON.parse(built), ...styles }));
