import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";

/** Returns the absolute path of a file in node_modules. */
export const nodeModulesPath = (path: string) => fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url));

export const hashOf = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex").slice(0, 8);

/** Writes a file under a name that changes with its content, and returns that name. */
export async function writeHashed(outdir: string, name: string, data: string | Uint8Array): Promise<string> {
  const { name: stem, ext } = parse(name);
  const hashed = `${stem}-${hashOf(data)}${ext}`;
  await writeFile(join(outdir, hashed), data);
  return hashed;
}
