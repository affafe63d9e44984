import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { target } from "./browsers.ts";
import { buildFont } from "./fonts.ts";

/** Bundles the stylesheet that every page inlines, and writes the fonts that it names. */
export async function buildStyles(outdir: string) {
  const fonts: Record<string, string> = {};
  const { outputFiles, warnings } = await build({
    entryPoints: [fileURLToPath(new URL("css/site.css", import.meta.url))],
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
  return { css: outputFiles[0]?.text.trim(), fonts };
}
