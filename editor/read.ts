import {
  type Document,
  isCollection,
  isMap as isMapNode,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  visit,
} from "yaml";
import { type Field, type Form, formOf, group, isMap, itemOf, type Value } from "./form.ts";

/**
 * Parses a file with every value as the text that was typed, as the server does.
 * The server also repairs some slips. Here they are refused, because a save would make them worse.
 */
export function parse(text: string): Document {
  const refuse = (offset: number, cure: string) => {
    const line = text.slice(0, offset).split("\n").length;
    throw new Error(`Line ${line} (${text.split("\n")[line - 1]?.trim()}): ${cure}`);
  };
  const quote = 'line it up with its neighbours, and put "double quotes" around a text that starts with a sign.';

  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0) refuse(garbled, "save the file as UTF-8.");
  const document = parseDocument(text, { schema: "failsafe", customTags: ["null"] });
  for (const error of document.errors) refuse(error.pos[0], quote);
  visit(document, {
    Alias: (_, alias) => refuse(alias.range?.[0] ?? 0, "write out what the * stands for."),
    Map(_, map) {
      const isBareFact = map.flow && map.items.some((pair) => pair.value === null);
      if (isBareFact) refuse(map.range?.[0] ?? 0, quote);
    },
  });
  return document;
}

export const readForm = (fields: Field[], text: string): Form => formOf(read(group(fields), parse(text).contents));

/** The server skips a blank item of a list, except in a translation, where it holds a place. */
export function readMain(fields: Field[], text: string): Form {
  const document = parse(text);
  visit(document, {
    Seq(_, list) {
      list.items = list.items.filter((item) => (isCollection(item) ? item.items.length > 0 : itemsOf(item).length > 0));
    },
  });
  return formOf(read(group(fields), document.contents));
}

/** Check-In and check_in are the same key. */
const plainKey = (key: unknown) => String(key).toLowerCase().replace(/[-_ ]/g, "");

export const pairsOf = (node: unknown): Pair[] => (isMapNode(node) ? node.items : []);
export const pairFor = (node: unknown, name: string) =>
  pairsOf(node).find((pair) => plainKey(pair.key) === plainKey(name));

/** A single item may be written without its dash. */
export function itemsOf(node: unknown): unknown[] {
  if (isSeq(node)) return node.items;
  return isMapNode(node) || (isScalar(node) && node.value) ? [node] : [];
}

export function read(field: Field, node: unknown): Value {
  const item = itemOf(field);
  if (isMap(field)) return pairsOf(node).map((pair) => readEntry(field, pair));
  if (item) return itemsOf(node).map((child) => read(item, child));
  if (field.fields) return Object.fromEntries(field.fields.map((f) => [f.name, read(f, pairFor(node, f.name)?.value)]));

  const text = isScalar(node) ? String(node.value ?? "").trim() : "";
  if (field.widget === "boolean") return /^(yes|y|true|on|1)$/i.test(text);
  if (field.widget === "select") return text.toLowerCase();
  // Sveltia finds a picture, to show it, only by its address.
  if (isFile(field) && text) return `/${text.replaceAll("\\", "/").replace(/^\.?\/?(media\/)?/, "")}`;
  return text;
}

export function readEntry(field: Field, pair: Pair): Form {
  return Object.fromEntries(
    (field.fields ?? []).map((f) => [f.name, read(f, f.name === "key" ? pair.key : pair.value)]),
  );
}

export const isFile = (field: Field) => field.widget === "image" || field.widget === "file";
