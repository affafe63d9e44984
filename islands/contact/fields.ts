const names = ["name", "email", "phone", "guests", "checkin", "checkout", "tent", "message"] as const;

/** What the visitor can fill in. The token and the trap are the server's. */
export type Fields = Partial<Record<(typeof names)[number], string>>;

function controls(form: Element) {
  return names.flatMap((name) => {
    const control = form.querySelector<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>(`[name=${name}]`);
    return control ? [{ name, control }] : [];
  });
}

export function readFields(form: Element): Fields {
  return Object.fromEntries(controls(form).map(({ name, control }) => [name, control.value]));
}

/** Fills the form, and empties the fields that are not given. */
export function writeFields(form: Element, fields: Fields) {
  for (const { name, control } of controls(form)) {
    const value = fields[name] ?? "";
    if (control.value !== value) control.value = value;
    // A draft may name a tent that has since left the list.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
}

export const differ = (a: Fields, b: Fields) => names.some((name) => a[name] !== b[name]);

const draftKey = "enquiry-draft";

/** This tab's draft. A browser that blocks cookies refuses storage too, and then there is none. */
export function loadDraft(): Fields {
  try {
    return { ...JSON.parse(sessionStorage.getItem(draftKey) ?? "{}") };
  } catch {
    return {};
  }
}

export function saveDraft(fields: Fields) {
  try {
    if (Object.values(fields).some(Boolean)) sessionStorage.setItem(draftKey, JSON.stringify(fields));
    else sessionStorage.removeItem(draftKey);
  } catch {
    // The form works without a draft.
  }
}

/** The fields that hold something. */
export function filled(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** A date field passes through the years 2, 20 and 203 while 2030 is typed. */
export function wholeDate(value = ""): string {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(value) ? value : "";
}
