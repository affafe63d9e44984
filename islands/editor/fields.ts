import { delegate, findRequired, notifyChanged } from "./dom.ts";

/** The "last night" fields in which the owner has chosen a day. */
const editedLastNights = new WeakSet<HTMLInputElement>();

/** Helps with typing sold-out dates and prices. */
export function setUpFields(root: HTMLElement): void {
  delegate<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.to']", (last) =>
    editedLastNights.add(last),
  );
  delegate<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.from']", (first) =>
    followFirstNight(root, first),
  );
  delegate<HTMLInputElement>(root, "input", ".field--price input", dropRupeeSign);
  // Enter would save the form and ignore this per cent, which only the buttons that copy a season use.
  delegate(root, "keydown", "[data-raise-by]", (_, event) => {
    if ((event as KeyboardEvent).key === "Enter") event.preventDefault();
  });
}

/**
 * Moves the last night of a sold-out period when its first night changes. Most periods are one night long, and such a
 * period stays one night long. The last night also never stays before the first.
 */
function followFirstNight(root: HTMLElement, first: HTMLInputElement) {
  const last = findRequired<HTMLInputElement>(root, `[name='${first.name.replace(/from$/, "to")}']`);
  const previousFirst = first.dataset.was ?? first.defaultValue;
  const wasOneNight = last.value === previousFirst && !editedLastNights.has(last);
  first.dataset.was = first.value;
  if (wasOneNight || last.value < first.value) {
    last.value = first.value;
    editedLastNights.delete(last);
    notifyChanged(last);
  }
}

/** Removes a rupee sign that the owner types, because the field already shows one. */
function dropRupeeSign(field: HTMLInputElement) {
  const sign = /^\s*₹\s*/.exec(field.value);
  if (sign) field.setRangeText("", 0, sign[0].length);
}
