// This script fails when a stylesheet, script or template uses a feature that the oldest supported browsers lack. `make
// lint` runs it. Start reading here. css.ts and scripts.ts find the features in a file, support.ts looks them up in
// MDN's data, and allowed.ts lists the exceptions.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { target } from "../browsers.ts";
import { isAllowed } from "./allowed.ts";
import { unsupportedCSS } from "./css.ts";
import { unsupportedHTML, unsupportedScript } from "./scripts.ts";
import { browsersLacking } from "./support.ts";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

function filesIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** Returns the unsupported features of a file. The file is built first, because esbuild rewrites some new features. */
async function unsupportedFeatures(file: string): Promise<string[]> {
  const source = readFileSync(file, "utf8");
  if (file.endsWith(".templ")) return unsupportedHTML(source);
  if (file.endsWith(".css")) {
    const { outputFiles } = await build({ entryPoints: [file], target, write: false });
    return unsupportedCSS(outputFiles[0]?.text ?? "");
  }
  const { code } = await transform(source, {
    target,
    loader: file.endsWith("x") ? "tsx" : "ts",
    minifyWhitespace: true,
  });
  return unsupportedScript(code);
}

const files = [
  ...filesIn("assets/css", /\.css$/),
  ...filesIn("islands", /(?<!\.test|\.d)\.(tsx?|css)$/),
  // The mails are read in mail programs, so the list of browsers does not apply to them.
  ...filesIn("views", /^(?!messages\/).*\.templ$/),
];
const problems: string[] = [];
for (const file of files) {
  for (const feature of await unsupportedFeatures(file)) {
    if (!isAllowed(feature, file))
      problems.push(`${file}: ${feature} is missing in ${browsersLacking(feature).join(", ")}`);
  }
}
if (problems.length > 0) {
  console.error(`${problems.join("\n")}\nGive it a fallback, or say in assets/compat/allowed.ts why it needs none.`);
  process.exitCode = 1;
}
