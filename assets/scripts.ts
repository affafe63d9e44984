import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { target } from "./browsers.ts";

const project = fileURLToPath(new URL("..", import.meta.url));

/** Bundles the loader and every islands/<name>/index.tsx into outdir. */
export async function buildScripts(options: { outdir: string; development: boolean }) {
  const common: BuildOptions = {
    outdir: resolve(options.outdir),
    format: "esm",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    sourcemap: options.development && "linked",
  };
  const entry = (name: string) => `islands/${name}/index.tsx`;
  const names = readdirSync(join(project, "islands")).filter((name) => existsSync(join(project, entry(name))));

  const { metafile } = await bundle({
    ...common,
    entryPoints: names.map((name) => ({ in: entry(name), out: name })),
    splitting: true,
    // This comment tells V8 to compile a whole chunk on another thread while it downloads. Otherwise V8 compiles each
    // function at its first call, which delays the response to a tap.
    banner: { js: "//# allFunctionsCalledOnLoad" },
    minify: !options.development,
    define: { "process.env.NODE_ENV": JSON.stringify(options.development ? "development" : "production") },
    loader: { ".svg": "text" },
    plugins: [stylesheetURLs],
  });

  const islands = Object.fromEntries(names.map((name) => [name, filesOf(metafile, entry(name))]));
  const loader = await bundle({
    ...common,
    entryPoints: ["islands/loader.ts"],
    minify: true,
  });
  return { loader: basename(outputOf(loader.metafile, "islands/loader.ts")), islands };
}

async function bundle(options: BuildOptions) {
  const result = await build({
    ...options,
    target,
    absWorkingDir: project,
    bundle: true,
    metafile: true,
    logLevel: "warning",
  });
  if (result.warnings.length > 0) throw new Error(`esbuild warned: ${result.warnings[0]?.text}`);
  return result;
}

function outputOf(metafile: Metafile, entry: string): string {
  const found = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  if (!found) throw new Error(`esbuild wrote nothing for ${entry}`);
  return found[0];
}

/** Returns an entry's file name, followed by the names of all chunks that it needs before it can run. */
function filesOf(metafile: Metafile, entry: string): string[] {
  const files = new Set([outputOf(metafile, entry)]);
  // A loop over a Set also visits the items that are added during the loop.
  for (const file of files) {
    for (const { kind, path } of metafile.outputs[file]?.imports ?? []) {
      if (kind === "import-statement") files.add(path);
    }
  }
  return [...files].map((file) => basename(file));
}

/** Makes `import url from "./x.css"` bundle the stylesheet on its own and give its URL, relative to the script. */
const stylesheetURLs: Plugin = {
  name: "stylesheet-urls",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await bundle({ entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles?.[0]?.contents, loader: "file" };
    });
  },
};
