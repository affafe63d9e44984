/** What we read of a field of internal/editor. */
export interface Field {
  name: string;
  widget: string;
  i18n?: true | "duplicate";
  multiple?: boolean;
  pattern?: [string, string];
  fields?: Field[];
  field?: Field;
}

/** A form's values. Whatever a file leaves out is there too, empty. */
export type Value = string | boolean | Value[] | Form;
export interface Form {
  [name: string]: Value | undefined;
}

export const formOf = (value?: Value): Form => (typeof value === "object" && !Array.isArray(value) ? value : {});
export const listOf = (value?: Value): Value[] => (Array.isArray(value) ? value : []);
export const textOf = (value?: Value): string => (typeof value === "string" ? value : "");

export const group = (fields: Field[]): Field => ({ name: "", widget: "object", fields });

/** A map, such as the captions, is a list of keys and values in the form. */
export const isMap = (field: Field) => field.widget === "list" && field.fields?.[0]?.name === "key";

/** The field for each item of a list, or undefined if this is no list. */
export function itemOf(field: Field): Field | undefined {
  if (field.multiple) return { ...field, multiple: false };
  if (field.widget === "list") return field.field ?? group(field.fields ?? []);
  return undefined;
}

export function isBlank(value?: Value): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}

/** Gives a value exactly the field's parts, in the field's order, so that two can be compared. */
export function complete(field: Field, value?: Value): Value {
  const item = itemOf(field);
  // When a picture is deleted, Sveltia empties the key of its caption.
  const entries = listOf(value).filter((entry) => !isMap(field) || formOf(entry).key);
  if (item) return entries.map((entry) => complete(item, entry));
  if (field.fields) return Object.fromEntries(field.fields.map((f) => [f.name, complete(f, formOf(value)[f.name])]));
  return field.widget === "boolean" ? value === true : textOf(value).trim();
}

export const isSame = (field: Field, a?: Value, b?: Value) =>
  JSON.stringify(complete(field, a)) === JSON.stringify(complete(field, b));
