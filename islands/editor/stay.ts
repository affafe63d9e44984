import { delegate } from "./dom.ts";

/** Helps with the dates and the price in the forms for a stay. */
export function setUpStay(root: HTMLElement): void {
  // The calendar for the check-out then opens at the month of the check-in.
  delegate<HTMLInputElement>(root, "change", "[name=checkin]", (checkin) => {
    checkin.form?.querySelector("[name=checkout]")?.setAttribute("min", checkin.value);
  });
  // The price that is shown is for the stay as it was last sent, so it must not stay beside other values.
  delegate(root, "input", "[data-sets-price]", () => root.querySelector("[data-tariff-price]")?.remove());
}
