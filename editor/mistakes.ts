import { type Field, formOf, isMap, itemOf, listOf, textOf, type Value } from "./form.ts";
import { hasKeyOf } from "./translation.ts";

/** Finds the mistakes that lie between two fields, which Sveltia's own checks cannot see. */
export function mistakesIn(field: Field, value: Value | undefined): string[] {
  const item = itemOf(field);
  const items = listOf(value).map(formOf);
  if (isMap(field)) {
    const repeated = items.filter((entry, i) => items.slice(0, i).some(hasKeyOf(field, entry)));
    return repeated.map((entry) => `${textOf(entry.key)} is listed twice. Remove one.`);
  }
  if (field.name === "tax") return inSlabs(items.map((slab) => Number(textOf(slab.up_to).replace(/\D/g, ""))));
  if (item) return listOf(value).flatMap((entry) => mistakesIn(item, entry));

  const form = formOf(value);
  // Of all that has a "from" and a "to", only days are checked by one pattern.
  const [from, to] = ["from", "to"].map((name) => field.fields?.find((f) => f.name === name)?.pattern?.[0]);
  const hasDates = from && from === to;
  return [
    ...(hasDates ? inDates(textOf(form.from), textOf(form.to)) : []),
    ...(field.fields ?? []).flatMap((f) => mistakesIn(f, form[f.name])),
  ];
}

function inDates(from: string, to: string): string[] {
  const yearless = [from, to].filter((day) => day && !/\d{4}/.test(day));
  if (yearless.length === 1)
    return [`${yearless[0]} needs a year. Only with no year on either day does it return every year.`];
  if (yearless.length === 0 && dayOf(to) < dayOf(from)) return [`${to} is before ${from}. Check the years.`];
  return [];
}

const dayOf = (text: string) => Date.parse(/^\d{4}-/.test(text) ? text : `${text} UTC`);

/** A limit is 0 where the slab has none. */
function inSlabs(limits: number[]): string[] {
  const rising = limits.slice(0, -1).every((limit, i) => limit > (limits[i - 1] ?? 0));
  return rising && !limits.at(-1)
    ? []
    : ['Put the lowest tax slab first, and leave "For rates up to" empty in the last one only.'];
}
