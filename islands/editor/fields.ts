import { delegate, findRequired, notifyChanged } from "./dom.ts";

/** The boxes of last nights that the owner has chosen a day in. */
const editedLastNights = new WeakSet<HTMLInputElement>();

export function setUpFields(root: HTMLElement): void {
  delegate<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.to']", (last) =>
    editedLastNights.add(last),
  );
  delegate<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.from']", (first) =>
    followFirstNight(root, first),
  );
  delegate<HTMLInputElement>(root, "input", ".field--price input", dropRupeeSign);
}

/** Most sold-out spells are one night. Such a spell stays one night when its day is corrected. */
function followFirstNight(root: HTMLElement, first: HTMLInputElement) {
  const last = findRequired<HTMLInputElement>(root, `[name='${first.name.replace(/from$/, "to")}']`);
  const wasOneNight = last.value === (first.dataset.was ?? first.defaultValue) && !editedLastNights.has(last);
  first.dataset.was = first.value;
  if (wasOneNight || last.value < first.value) {
    last.value = first.value;
    editedLastNights.delete(last);
    notifyChanged(last);
  }
}

/** The box shows the sign itself. */
function dropRupeeSign(field: HTMLInputElement) {
  const sign = /^\s*₹\s*/.exec(field.value);
  if (sign) field.setRangeText("", 0, sign[0].length);
}
