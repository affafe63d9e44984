import { isCollection, isMap as isMapNode, isNode, isPair, isSeq, type Pair, type YAMLMap, type YAMLSeq } from "yaml";
import {
  complete,
  type Field,
  type Form,
  formOf,
  group,
  isBlank,
  isMap,
  isSame,
  itemOf,
  listOf,
  type Value,
} from "./form.ts";
import { isFile, pairFor, parse, read, readForm } from "./read.ts";

/**
 * Changes in a file only the values that differ from the form's, so that notes, order and spelling stay.
 * It cuts and pastes text, because the YAML library moves notes about when it writes a file out.
 */
export function writeForm(fields: Field[], text: string, form: Form): string {
  const root = group(fields);
  const value = complete(root, form);
  const old = parse(text).contents;
  if (isSame(root, read(root, old), value)) return text;

  const written = isBlock(old)
    ? new Patch(text).collection(root, old, value).result()
    : `${linesOf(root, value).join("\n")}\n`;
  if (!isSame(root, readForm(fields, written), value))
    throw new Error("This change cannot be made without harming the file. Make it on the git host.");
  return written;
}

const isBlock = (node: unknown): node is YAMLMap | YAMLSeq => isCollection(node) && !node.flow;
const rangeOf = (node: unknown) => (isNode(node) && node.range) || [0, 0];

class Patch {
  private edits: { from: number; to: number; text: string }[] = [];
  constructor(private text: string) {}

  result() {
    const lastFirst = this.edits.toSorted((a, b) => a.from - b.from).reverse();
    return lastFirst.reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), this.text);
  }

  collection(field: Field, node: YAMLMap | YAMLSeq, value: Value | undefined) {
    let added: string[];
    if (field.widget === "object") {
      const missing = (field.fields ?? []).filter((f) => !pairFor(node, f.name));
      for (const f of field.fields ?? []) this.pair(f, pairFor(node, f.name), formOf(value)[f.name]);
      added = linesOf(group(missing), value);
    } else {
      const items = listOf(value);
      const removed = removedPlaces(field, listOf(read(field, node)), items);
      const kept = node.items.filter((_, i) => !removed.includes(i));
      for (const [i, old] of kept.entries()) this.item(field, old, items[i]);
      for (const i of removed) this.remove(node, i);
      added = linesOf(field, items.slice(node.items.length));
    }
    this.edit(this.lineEnd(node), this.lineEnd(node), ["", ...added].join(this.newLineAt(rangeOf(node)[0])));
    return this;
  }

  private item(list: Field, old: unknown, value: Value | undefined) {
    if (isPair(old)) {
      const [keyField, valueField] = list.fields as [Field, Field];
      this.replace(keyField, old.key, formOf(value).key);
      this.pair(valueField, old, formOf(value).value);
    } else {
      this.replace(itemOf(list) ?? list, old, value);
    }
  }

  /** Cuts out an item's lines. The notes above it stay, because they may be about the whole list. */
  private remove(list: YAMLMap | YAMLSeq, i: number) {
    const above = i > 0 ? this.lineEnd(list.items[i - 1]) : this.text.lastIndexOf("\n", rangeOf(list)[0]);
    const notes = /^(\s*#.*)*/.exec(this.text.slice(above))?.[0] ?? "";
    this.edit(above + notes.length, this.lineEnd(list.items[i]), "");
  }

  /** Replaces a key, or what follows a dash. */
  private replace(field: Field, old: unknown, value: Value | undefined) {
    if (this.patched(field, old, value)) return;
    const start = Math.min(rangeOf(old)[0], this.end(old));
    const space = this.text[start - 1] === "-" ? " " : "";
    this.edit(start, this.end(old), space + itemLines(field, value).join(this.newLineAt(start) + space));
  }

  private pair(field: Field, pair: Pair | undefined, value: Value | undefined) {
    if (!pair || this.patched(field, pair.value, value)) return;
    const [start, end] = rangeOf(pair.key);
    this.edit(end, this.end(pair), pairLines("", field, value).join(this.newLineAt(start)));
  }

  /** Reports whether the node can stay, and makes the changes inside it. */
  private patched(field: Field, old: unknown, value: Value | undefined) {
    if (isSame(field, read(field, old), value)) return true;
    const fits = field.widget === "object" || isMap(field) ? isMapNode(old) : itemOf(field) && isSeq(old);
    if (!fits || !isBlock(old) || isBlank(value)) return false;
    this.collection(field, old, value);
    return true;
  }

  private edit(from: number, to: number, text: string) {
    this.edits.push({ from, to, text });
  }

  /** Where a node's last value ends. The library counts the notes that follow it too. */
  private end(node: unknown): number {
    if (isPair(node)) return this.end(node.value ?? node.key);
    if (isBlock(node)) return this.end(node.items.at(-1));
    return this.text.slice(0, rangeOf(node)[1]).trimEnd().length;
  }

  private lineEnd(node: unknown) {
    return `${this.text}\n`.indexOf("\n", this.end(node));
  }

  private newLineAt(offset: number) {
    return `\n${" ".repeat(offset - `\n${this.text}`.lastIndexOf("\n", offset))}`;
  }
}

/** Where a list has become shorter, the items that went are those least like any that are left. */
function removedPlaces(list: Field, before: Value[], after: Value[]): number[] {
  if (before.length <= after.length) return [];
  const item = itemOf(list) ?? list;
  const differences = (a: Value, b: Value) =>
    item.fields?.filter((f) => !isSame(f, formOf(a)[f.name], formOf(b)[f.name])).length ?? Number(!isSame(item, a, b));
  return before
    .map((old, place) => ({ place, distance: Math.min(...after.map((value) => differences(old, value))) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(after.length)
    .map(({ place }) => place);
}

/** A list, a map or an object as YAML. An object leaves out what is blank. */
function linesOf(field: Field, value: Value | undefined): string[] {
  const item = itemOf(field);
  if (isMap(field)) {
    const [keyField, valueField] = field.fields as [Field, Field];
    return listOf(value)
      .map(formOf)
      .flatMap((entry) => pairLines(scalar(keyField, entry.key), valueField, entry.value));
  }
  if (item) return listOf(value).flatMap((entry) => itemLines(item, entry).map((line, i) => (i ? "  " : "- ") + line));
  const given = (field.fields ?? []).filter((f) => !isBlank(formOf(value)[f.name]));
  return given.flatMap((f) => pairLines(f.name, f, formOf(value)[f.name]));
}

function itemLines(field: Field, value: Value | undefined): string[] {
  return typeof value === "object" && !isBlank(value) ? linesOf(field, value) : [scalar(field, value)];
}

function pairLines(key: string, field: Field, value: Value | undefined): string[] {
  if (typeof value !== "object" || isBlank(value)) return [`${key}: ${scalar(field, value)}`];
  return [`${key}:`, ...linesOf(field, value).map((line) => `  ${line}`)];
}

/** Quotes whatever is more than plain words, on one line, so that no parser can read it in another way. */
function scalar(field: Field, value: Value | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "string") return itemOf(field) ? "[]" : '""';
  const text = isFile(field) ? value.replace(/^\//, "") : value;
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .,/()।-]*$/u.test(text) && text.toLowerCase() !== "null";
  return isPlain ? text : JSON.stringify(text);
}
