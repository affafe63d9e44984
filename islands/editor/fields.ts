import { changed, find, on } from "./dom.ts";

/** The boxes of last nights that the owner has chosen a day in. */
const chosen = new WeakSet<HTMLInputElement>();

export function setUpFields(root: HTMLElement): void {
  on<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.to']", (last) => chosen.add(last));
  on<HTMLInputElement>(root, "change", "[name^='rates.sold_out.'][name$='.from']", (first) =>
    followFirstNight(root, first),
  );
  on<HTMLInputElement>(root, "input", ".field--price input", dropRupeeSign);
}

/** Most sold-out spells are one night. Such a spell stays one night when its day is corrected. */
function followFirstNight(root: HTMLElement, first: HTMLInputElement) {
  const last = find<HTMLInputElement>(root, `[name='${first.name.replace(/from$/, "to")}']`);
  const wasOneNight = last.value === (first.dataset.was ?? first.defaultValue) && !chosen.has(last);
  first.dataset.was = first.value;
  if (wasOneNight || last.value < first.value) {
    last.value = first.value;
    chosen.delete(last);
    changed(last);
  }
}

/** The box shows the sign itself. */
function dropRupeeSign(box: HTMLInputElement) {
  const sign = /^\s*₹\s*/.exec(box.value);
  if (sign) box.setRangeText("", 0, sign[0].length);
}
