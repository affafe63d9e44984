// This file reads and writes the form's fields, and keeps their draft in the tab's storage.
import { storageItem } from "../runtime/storage.ts";
import {
  childCount,
  fromLegacyDraft,
  isUsualParty,
  joinAges,
  partyFieldNames,
  splitAges,
  typedPrefix,
  usualParty,
} from "./party.ts";

/** The fields that decide the price. */
export const stayFieldNames = ["checkin", "checkout", ...partyFieldNames, "tents", "tent"] as const;
const fieldNames = ["name", "email", "phone", ...stayFieldNames, "message"] as const;

export const isPartyField = (name: string) => partyFieldNames.some((each) => each === name);

/** The values that the visitor can fill in. The CSRF token and the spam trap belong to the server and are left out. */
export type Fields = Partial<Record<(typeof fieldNames)[number], string>>;

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Finds the control of each field but `children`, which has one list for each child. */
function findControls(form: Element) {
  return fieldNames.flatMap((name) => {
    const control = form.querySelector<Control>(`[name=${name}]`);
    return control && name !== "children" ? [{ name, control }] : [];
  });
}

const findAgeLists = (form: Element) => [...form.querySelectorAll<HTMLSelectElement>("[name=children]")];

export function readFields(form: Element): Fields {
  const fields: Fields = Object.fromEntries(findControls(form).map(({ name, control }) => [name, control.value]));
  const ages = findAgeLists(form).map((list) => list.value);
  return { ...fields, children: joinAges(ages, childCount(fields)) };
}

/** Fills the form. A field that is not given gets the value that it has in a new form. */
export function writeFields(form: Element, given: Fields) {
  const fields: Fields = { ...usualParty, ...given };
  for (const { name, control } of findControls(form)) {
    const value = fields[name] ?? "";
    if (name === "child_count") addMissingOption(control as HTMLSelectElement, value);
    if (control.value !== value) control.value = value;
    // A draft may name a tent that has since left the list.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    if (value) control.closest("details")?.toggleAttribute("open", true);
  }
  const ages = splitAges(fields.children);
  for (const [index, list] of findAgeLists(form).entries()) {
    const age = ages[index] ?? "";
    addMissingOption(list, age);
    list.value = age;
  }
}

/** A draft may hold a value that came from a link, and that the list does not offer. The party must not lose it. */
function addMissingOption(list: HTMLSelectElement, value: string) {
  if ([...list.options].some((option) => option.value === value)) return;
  const label = value.startsWith(typedPrefix) ? `“${value.slice(typedPrefix.length)}”` : value;
  list.add(new Option(label, value));
}

export const fieldsDiffer = (a: Fields, b: Fields) => fieldNames.some((name) => a[name] !== b[name]);

const storedDraft = storageItem("sessionStorage", "enquiry-draft");

/**
 * Returns this tab's draft, or undefined if the form has not been used in this tab. After an enquiry is sent, the draft
 * exists but is empty.
 */
export function loadDraft(): Fields | undefined {
  try {
    const { guests, ...draft } = JSON.parse(storedDraft.get() ?? "");
    const hasLegacyParty = !draft.child_count && (guests || draft.children);
    return hasLegacyParty ? { ...draft, ...fromLegacyDraft(guests, draft.children) } : draft;
  } catch {
    return undefined;
  }
}

/** Saves the draft. A form that has never held anything gets no draft. */
export function saveDraft(fields: Fields) {
  const filled = filledFields(fields);
  if (storedDraft.get() || Object.keys(filled).length > 0) storedDraft.set(JSON.stringify(filled));
}

/** Returns only the fields that differ from a new form. The party is returned as a whole, or not at all. */
export function filledFields(fields: Fields): Fields {
  const hasParty = !isUsualParty(fields);
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => (isPartyField(name) ? hasParty : value)));
}

/**
 * Reports whether the guest has said anything about the stay apart from the tent. Until then, the number of adults is
 * only the form's suggestion.
 */
export function hasBegunStay(fields: Fields): boolean {
  return Boolean(fields.checkin || fields.checkout || fields.tents) || !isUsualParty(fields);
}

/**
 * Returns the date if its year has four digits, and "" otherwise. While a guest types 2030, a date field reports the
 * years 2, 20 and 203.
 */
export function completeDate(value = ""): string {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(value) ? value : "";
}
