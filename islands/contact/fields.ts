import { storageItem } from "../runtime/storage.ts";

/** The fields that decide the price. */
export const stayFieldNames = ["checkin", "checkout", "guests", "children", "tents", "tent"] as const;
const fieldNames = ["name", "email", "phone", ...stayFieldNames, "message"] as const;

/** What the visitor can fill in. The token and the trap are the server's. */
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

/** This tab's draft, if the form has been used in it. It is empty once it has been sent. */
export function loadDraft(): Fields | undefined {
  try {
    return JSON.parse(storedDraft.get() ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(fields: Fields) {
  if (storedDraft.get() || Object.values(fields).some(Boolean)) storedDraft.set(JSON.stringify(nonEmptyFields(fields)));
}

/** The fields that hold something. */
export function nonEmptyFields(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** A date field passes through the years 2, 20 and 203 while 2030 is typed. */
export function completeDate(value = ""): string {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(value) ? value : "";
}
