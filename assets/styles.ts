import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { target } from "./browsers.ts";
import { writeHashed } from "./files.ts";
import { buildFont } from "./fonts.ts";

/** Bundles the stylesheets that pages inline, and writes the fonts that they name. */
export async function buildStyles(outdir: string) {
  const fonts: Record<string, string> = {};
  const { outputFiles, warnings } = await build({
    absWorkingDir: fileURLToPath(new URL("css", import.meta.url)),
    entryPoints: ["./site.css", "./editor.css", "./pages/*.css", "./writing/*.css"],
    outdir,
    bundle: true,
    minify: true,
    write: false,
    target,
    logLevel: "warning",
    plugins: [
      {
        name: "fonts",
        setup(plugin) {
          plugin.onResolve({ filter: /^font:/ }, async ({ path }) => {
            const name = path.slice("font:".length);
            fonts[name] = await buildFont(outdir, name);
            return { path: `/assets/${fonts[name]}`, external: true };
          });
        },
      },
    ],
  });
  if (warnings.length > 0) throw new Error(`esbuild warned: ${warnings[0]?.text}`);
  const sheets = outputFiles.map((file) => [basename(file.path, ".css"), file.text.trim()]);
  // `addedCSS` holds the files of pages/ and writing/, which a page adds to site.css when it needs them.
  const { site, editor = "", ...addedCSS }: Record<string, string> = Object.fromEntries(sheets);
  const editorCSS = await writeHashed(outdir, "editor.css", editor);
  return { css: site, editorCSS, addedCSS, fonts };
}
