import { readFile } from "node:fs/promises";
import { nodeModulesPath, writeHashed } from "./files.ts";

/**
 * Maps a brand's name to its file in Simple Icons. The key is the name as an owner writes it, in lower case and without
 * punctuation.
 */
const brands: Record<string, string> = {
  airbnb: "airbnb",
  booking: "bookingdotcom",
  expedia: "expedia",
  facebook: "facebook",
  hotels: "hotelsdotcom",
  instagram: "instagram",
  threads: "threads",
  tripadvisor: "tripadvisor",
  whatsapp: "whatsapp",
  x: "x",
  youtube: "youtube",
};

type Shape = [tag: string, attributes: Record<string, string>];

function markup([tag, attributes]: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${pairs.join("")}/>`;
}

/**
 * Returns the markup of every Lucide icon, because site.yaml may name any of them. A page inlines only the icons that
 * it shows.
 */
async function lineIcons(): Promise<Record<string, string>> {
  const icons: Record<string, Shape[]> = JSON.parse(
    await readFile(nodeModulesPath("lucide-static/icon-nodes.json"), "utf8"),
  );
  return Object.fromEntries(Object.entries(icons).map(([name, shapes]) => [name, shapes.map(markup).join("")]));
}

/**
 * Returns one SVG file with all brand logos. They are too large to inline in every page, so they share a cached file.
 */
async function markSprite(): Promise<string> {
  const symbols = Object.entries(brands).map(async ([name, file]) => {
    const svg = await readFile(nodeModulesPath(`simple-icons/icons/${file}.svg`), "utf8");
    const path = svg.match(/<path [^>]+>/);
    if (!path) throw new Error(`simple-icons has no path for ${file}`);
    return `<symbol id="${name}" viewBox="0 0 24 24">${path[0]}</symbol>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg">${(await Promise.all(symbols)).join("")}</svg>`;
}

/** Writes the file of brand logos, and returns the manifest's entries for icons. */
export async function buildIcons(outdir: string) {
  return {
    icons: await lineIcons(),
    marks: Object.keys(brands),
    markSprite: await writeHashed(outdir, "marks.svg", await markSprite()),
  };
}
