import { copyFile, mkdir, readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { target } from "./browsers.ts";
import { inPackages } from "./files.ts";

const sveltia = inPackages("@sveltia/cms/npm");

// Sveltia loads these only for code, maps, SVG, rich text and its own other languages, which no form of ours has.
const unused = [
  "@shikijs/*",
  "./chunks/shiki-*",
  "leaflet",
  "terra-draw",
  "terra-draw-leaflet-adapter",
  "svgo",
  "turndown",
  "../locales/*",
];

/** Bundles Sveltia CMS and the folder editor into outdir/editor, and returns the script's file name. */
export async function buildEditor(outdir: string): Promise<{ editor: string }> {
  const folder = join(outdir, "editor");
  await mkdir(folder);
  const files = (await readdir(join(sveltia, "assets"))).filter((name) => /\.(js|wasm|woff2)$/.test(name));
  await Promise.all(files.map((name) => copyFile(join(sveltia, "assets", name), join(folder, name))));

  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("../editor/main.ts", import.meta.url))],
    outdir: folder,
    entryNames: "editor-[hash]",
    format: "esm",
    target,
    bundle: true,
    minify: true,
    metafile: true,
    external: unused,
    plugins: [filesBesideScript(files)],
    logLevel: "error",
  });
  return { editor: basename(Object.keys(metafile.outputs).join()) };
}

/** Points Sveltia at our copies of its codecs and fonts, of which its stylesheet names some on a CDN. */
function filesBesideScript(files: string[]): Plugin {
  const ourFont = (_: string, family: string) => `/edit/${files.find((name) => name.startsWith(family))}`;
  return {
    name: "files-beside-script",
    setup(plugin) {
      plugin.onLoad({ filter: /@sveltia.cms.npm.*\.js$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8"))
          .replace(/new URL\(`(?:\.\.\/)?assets\//g, "new URL(`")
          .replace(/https:\/\/cdn\.jsdelivr\.net\/fontsource\/fonts\/([\w-]+)[^"'`)]*/g, ourFont),
      }));
    },
  };
}
