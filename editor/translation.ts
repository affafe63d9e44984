import { complete, type Field, type Form, formOf, isBlank, isMap, itemOf, listOf, textOf, type Value } from "./form.ts";

/** What finds an item in a translation, where its place does not. */
const keyOf = (list: Field) => (isMap(list) ? "key" : list.fields?.find((field) => field.name === "id")?.name);

/** Gives a translation's lists the items of the main language, in its order, so that the form can move both at once. */
export function align(field: Field, main: Value | undefined, translated: Value | undefined): Value {
  const item = itemOf(field);
  if (field.widget === "object") {
    const parts = (field.fields ?? []).map((f) => [f.name, align(f, formOf(main)[f.name], formOf(translated)[f.name])]);
    return Object.fromEntries(parts);
  }
  if (!item || !field.i18n) return complete(field, translated);

  const key = keyOf(field);
  const given = listOf(translated);
  const isKeyed = key && given.some((entry) => formOf(entry)[key]);
  // The site does not show such a list, and only a person can tell which item is missing.
  if (!isKeyed && !isBlank(given) && given.length !== listOf(main).length) return given;

  return listOf(main).map((original, i) => {
    if (!key) return align(item, original, given[i]);
    const name = textOf(formOf(original)[key]);
    const found = isKeyed ? given.find((entry) => sameKey(textOf(formOf(entry)[key]), name)) : given[i];
    return { ...formOf(align(item, original, found)), [key]: name };
  });
}

const sameKey = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/**
 * Keeps what a translation's file may hold: its texts, with the keys and the empty places that find them.
 * Texts that are the same in `copiedFrom` go too.
 */
export function textsOnly(field: Field, value: Value | undefined, copiedFrom?: Value): Value {
  const item = itemOf(field);
  if (field.widget === "object") {
    const parts = (field.fields ?? []).map((f) => [
      f.name,
      textsOnly(f, formOf(value)[f.name], formOf(copiedFrom)[f.name]),
    ]);
    return Object.fromEntries(parts);
  }
  if (!field.i18n) return complete(field);
  if (!item) return field.i18n === true && value === copiedFrom ? "" : textOf(value);

  const key = keyOf(field);
  const hasText = (entry: Value) => !isBlank(key ? ({ ...formOf(entry), [key]: "" } satisfies Form) : entry);
  const items = listOf(value).map((entry, i) => textsOnly(item, entry, listOf(copiedFrom)[i]));
  if (key) return items.filter(hasText);
  return items.some(hasText) ? items : [];
}
