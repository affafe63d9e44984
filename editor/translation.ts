// Pairs a translation with the main language by the rules of content/translate_pairs.go.
import { complete, type Field, formOf, isBlank, isMap, isSame, itemOf, listOf, textOf, type Value } from "./form.ts";

type Maybe = Value | undefined;

/** A translation's lists get the items of the main language, in its order, so that the form can move both at once. */
export function align(field: Field, main: Maybe, typed: Maybe): Value {
  const item = itemOf(field);
  if (field.widget === "object") return eachPart(field, (f) => align(f, partOf(main, f), partOf(typed, f)));
  if (!item || !field.i18n) return complete(field, typed);

  const key = keyOf(field);
  const originals = listOf(main);
  const given = listOf(typed);
  return originals.map((original, i) => {
    const byPlace = given.length === originals.length ? i : -1;
    const place = isKeyed(field, given) ? given.findIndex(hasKeyOf(field, original)) : byPlace;
    const aligned = align(item, original, given[place]);
    if (!item.fields) return aligned;
    // Sveltia moves `place` along with the item, so a save can find it in the file again.
    return { ...formOf(aligned), ...(key && { [key]: formOf(original)[key] }), place: String(place) };
  });
}

/**
 * Makes in a translation, as it was `typed`, the changes from the form that was `shown` to the `edited` one.
 * So whatever the form did not show stays.
 */
export function merge(field: Field, typed: Maybe, shown: Maybe, edited: Maybe): Value {
  const item = itemOf(field);
  if (field.widget === "object")
    return eachPart(field, (f) => merge(f, partOf(typed, f), partOf(shown, f), partOf(edited, f)));
  if (isSame(field, shown, edited)) return complete(field, typed);
  if (!item) return complete(field, field.i18n === true ? edited : typed);
  if (!field.i18n) return complete(field, typed);

  const mergeItems = isKeyed(field, listOf(typed)) ? mergeByKey : mergeByPlace;
  return mergeItems(field, item, listOf(typed), listOf(shown), listOf(edited));
}

function mergeByKey(list: Field, item: Field, typed: Value[], shown: Value[], edited: Value[]): Value[] {
  const key = keyOf(list) ?? "";
  const kept = typed.flatMap((entry, i) => {
    if (isBlank(entry)) return []; // it held a place, which no longer counts
    const isOwn = hasKeyOf(list, entry);
    if (typed.findIndex(isOwn) !== i) return [entry]; // it has no key, or repeats one
    const [before, after] = [shown.find(isOwn), edited.find(isOwn)];
    if (after) return [merge(item, entry, before, after)];
    return before ? [] : [entry];
  });
  const added = edited.flatMap((entry) => {
    const isOwn = hasKeyOf(list, entry);
    const texts = merge(item, undefined, shown.find(isOwn), entry);
    return typed.some(isOwn) || isBlank(texts) ? [] : [{ ...formOf(texts), [key]: formOf(entry)[key] }];
  });
  return [...kept, ...added];
}

function mergeByPlace(list: Field, item: Field, typed: Value[], shown: Value[], edited: Value[]): Value[] {
  const isPaired = typed.length === shown.length;
  const items = edited.map((entry, i) => {
    const place = isPaired && item.fields ? Number(formOf(entry).place ?? -1) : i;
    return merge(item, isPaired ? typed[place] : undefined, shown[place], entry);
  });
  if (isPaired || isBlank(typed)) return isBlank(items) ? [] : items;

  // Only a person can tell which item is missing, so the list must not come to match by chance.
  if (isBlank(items)) return typed.length === items.length ? [...typed, complete(item)] : typed;
  throw new Error(
    `${list.name} has ${typed.length} items in a translation and ${shown.length} in site.yaml. ` +
      "Even them out on the git host, or save without translating this list.",
  );
}

const partOf = (value: Maybe, field: Field) => formOf(value)[field.name];
const eachPart = (object: Field, partFor: (field: Field) => Value) =>
  Object.fromEntries((object.fields ?? []).map((f) => [f.name, partFor(f)]));

/** What finds an item in a translation, where its place does not. */
const keyOf = (list: Field) => (isMap(list) ? "key" : list.fields?.find((field) => field.name === "id")?.name);

/** Tents that were translated without any id go by their places. */
function isKeyed(list: Field, typed: Value[]) {
  const key = keyOf(list);
  return key !== undefined && (isBlank(typed) || typed.some((entry) => formOf(entry)[key]));
}

/** Makes a test for whether another entry of the list has this one's key. */
export function hasKeyOf(list: Field, entry: Value) {
  const plainKey = (of: Value) => {
    const key = textOf(formOf(of)[keyOf(list) ?? ""]).toLowerCase();
    return list.name === "facts" ? key.normalize().replace(/[ -]/g, "_") : cleanPath(key);
  };
  const own = plainKey(entry);
  return (other: Value) => own !== "" && plainKey(other) === own;
}

function cleanPath(path: string) {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/").replace(/^media\//, "");
}
