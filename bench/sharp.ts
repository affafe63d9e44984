// This script converts a photo with the sharp library, and prints the CPU seconds that it took. The Go benchmarks run
// it to compare camp's converter with sharp.
// Usage: npx tsx bench/sharp.ts PHOTO FOLDER AVIF_QUALITY JPEG_QUALITY 800.avif 800.jpg share-1200.jpg
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";

type Variant = { name: string; width: number; height: number | undefined; format: string };

const shareHeight = 630;

const [photo, folder, avifQuality, jpegQuality, ...names] = process.argv.slice(2);
if (!photo || !folder || names.length === 0) {
  throw new Error("usage: sharp.ts PHOTO FOLDER AVIF_QUALITY JPEG_QUALITY FILE_NAME...");
}

/** Parses a file name as camp's cache writes it, such as 800.avif or share-1200.jpg. */
function parseVariant(name: string): Variant {
  const [, share, width, format] = /^(share-)?(\d+)\.(avif|jpg|png)$/.exec(name) ?? [];
  if (!format) throw new Error(`${name} is neither the whole picture nor its link preview`);
  return { name, width: Number(width), height: share ? shareHeight : undefined, format };
}

function encode(picture: Sharp, format: string): Sharp {
  if (format === "avif") return picture.avif({ quality: Number(avifQuality), effort: 0 });
  if (format === "jpg") return picture.jpeg({ quality: Number(jpegQuality) });
  return picture.png({ compressionLevel: 0 });
}

const variants = names.map(parseVariant);
const widest = Math.max(...variants.map((variant) => variant.width));

// camp's converter has one thread too, and more threads would only add CPU time.
sharp.concurrency(1);

// Node's own start is not counted, because a server that uses sharp is already running.
const before = process.cpuUsage();

// The photo is decoded once, as camp does. That is faster for sharp than reading it again for each file.
const master = await sharp(photo).autoOrient().resize(widest).raw().toBuffer({ resolveWithObject: true });
const raw = { width: master.info.width, height: master.info.height, channels: master.info.channels };
for (const { name, width, height, format } of variants) {
  const resized = sharp(master.data, { raw }).resize(width, height);
  await encode(resized, format).toFile(join(folder, name));
}

const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6);
