// This file makes small font files that contain only the characters and weights that the site uses.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { hashOf, nodeModulesPath, writeHashed } from "./files.ts";

interface Font {
  file: string;
  /** The characters to keep. */
  text: string;
  /** The OpenType features to keep, if the defaults for Latin text do not fit. */
  keepFeatures?: string[];
  variationAxes?: Record<string, number | { min: number; max: number }>;
}

const characterRange = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
/**
 * The characters that nearly every page needs. Accented letters are in separate files, which the unicode-ranges in
 * css/fonts.css select.
 */
const basicCharacters = `${characterRange(0x20, 0x7e)}\u00a0©²·‘’“”–—…`;
const accents = characterRange(0xa1, 0xff);

const cormorant = "@fontsource-variable/cormorant-garamond/files/cormorant-garamond";
const serif = { file: `${cormorant}-latin-wght-normal.woff2`, variationAxes: { wght: { min: 300, max: 500 } } };
const italic = { file: "@fontsource/cormorant-garamond/files/cormorant-garamond-latin-300-italic.woff2" };
const sans = { file: "@fontsource/hanken-grotesk/files/hanken-grotesk-latin-400-normal.woff2" };

/**
 * These letters are needed only for Sanskrit or for transliteration, so the device's own font shows them. The same is
 * true of the Devanagari digits, which Hindi pages do not use.
 */
const rareDevanagari = /[\u0904\u090c\u090e\u0912\u0929\u0934\u095f]|\u093a|\u093b|\u0944|\u0946|\u094a/gu;

/** Keeps the letters of Hindi, Marathi and Nepali in their Hindi forms, with every feature that joins letters. */
const devanagari = (family: string): Font => ({
  file: `@fontsource/${family}/files/${family}-devanagari-400-normal.woff2`,
  text: `${characterRange(0x901, 0x94d)}ॐ${characterRange(0x958, 0x95f)}।॥॰\u200c\u200d\u25cc`.replace(
    rareDevanagari,
    "",
  ),
  keepFeatures:
    "ccmp nukt akhn rphf rkrf blwf half vatu cjct pres abvs blws psts haln calt kern dist abvm blwm mark mkmk".split(
      " ",
    ),
});

/**
 * The font that each `url("font:NAME")` in the CSS stands for. The rupee sign is part of a large font file, so it is
 * cut out into a file of its own.
 */
const fonts: Record<string, Font> = {
  serif: { ...serif, text: basicCharacters },
  "serif-figures": { ...serif, text: " \u00a00123456789,.:-–+%/()?!", variationAxes: { wght: 400 } },
  italic: { ...italic, text: basicCharacters, keepFeatures: ["kern", "lnum"] },
  sans: { ...sans, text: basicCharacters },
  "serif-accents": { ...serif, text: accents },
  "italic-accents": { ...italic, text: accents },
  "sans-accents": { ...sans, text: accents },
  rupee: { file: `${cormorant}-latin-ext-wght-normal.woff2`, text: "₹", variationAxes: { wght: 400 } },
  "devanagari-serif": devanagari("noto-serif-devanagari"),
};

const options = { targetFormat: "woff2" as const, noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] };

/** Writes a font with only the letters and weights that the site uses, and returns its file name. */
export async function buildFont(outdir: string, name: string): Promise<string> {
  const font = fonts[name];
  if (!font) throw new Error(`assets/fonts.ts has no font called ${name}`);
  const whole = await readFile(nodeModulesPath(font.file));
  // Making a subset takes seconds, which is too slow for `make dev`, so the result is cached.
  const cached = nodeModulesPath(`.cache/camp-fonts/${hashOf(JSON.stringify([font, options, hashOf(whole)]))}`);
  if (!existsSync(cached)) {
    const { default: subsetFont } = await import("subset-font");
    await mkdir(dirname(cached), { recursive: true });
    const { file: _file, text, ...fontOptions } = font;
    const subset = await subsetFont(whole, text, { ...options, ...fontOptions });
    await writeFile(cached, subset);
  }
  return writeHashed(outdir, `${name}.woff2`, await readFile(cached));
}
