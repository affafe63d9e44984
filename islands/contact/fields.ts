// This file reads and writes the form's fields, and keeps their draft in the tab's storage.
import { storageItem } from "../runtime/storage.ts";

/** The fields that decide the price. */
export const stayFieldNames = ["checkin", "checkout", "guests", "children", "tents", "tent"] as const;
const fieldNames = ["name", "email", "phone", ...stayFieldNames, "message"] as const;

/** The values that the visitor can fill in. The CSRF token and the spam trap belong to the server and are left out. */
export type Fields = Partial<Record<(typeof fieldNames)[number], string>>;

function findControls(form: Element) {
  return fieldNames.flatMap((name) => {
    const control = form.querySelector<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>(`[name=${name}]`);
    return control ? [{ name, control }] : [];
  });
}

export function readFields(form: Element): Fields {
  return Object.fromEntries(findControls(form).map(({ name, control }) => [name, control.value]));
}

/** Fills the form, and empties the fields that are not given. */
export function writeFields(form: Element, fields: Fields) {
  for (const { name, control } of findControls(form)) {
    const value = fields[name] ?? "";
    if (control.value !== value) control.value = value;
    // A draft may name a tent that has since left the list.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    if (value) control.closest("details")?.toggleAttribute("open", true);
  }
}

export const fieldsDiffer = (a: Fields, b: Fields) => fieldNames.some((name) => a[name] !== b[name]);

const storedDraft = storageItem("sessionStorage", "enquiry-draft");

/**
 * Returns this tab's draft, or undefined if the form has not been used in this tab. After an enquiry is sent, the draft
 * exists but is empty.
 */
export function loadDraft(): Fields | undefined {
  try {
    return JSON.parse(storedDraft.get() ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Saves the draft. A form that has never held anything gets no draft. */
export function saveDraft(fields: Fields) {
  const hasText = Object.values(fields).some(Boolean);
  if (storedDraft.get() || hasText) storedDraft.set(JSON.stringify(nonEmptyFields(fields)));
}

/** Returns only the fields that have a value. */
export function nonEmptyFields(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/**
 * Returns the date if its year has four digits, and "" otherwise. While a guest types 2030, a date field reports the
 * years 2, 20 and 203.
 */
export function completeDate(value = ""): string {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(value) ? value : "";
}
