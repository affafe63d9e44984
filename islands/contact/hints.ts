import type { Fields } from "./fields.ts";
import type { ClosedPeriod, Settings } from "./settings.ts";

/** A remark for each field that looks like a slip. None of them stops the form. */
export function hintsFor(fields: Fields, { today, closed, hints }: Settings): Fields {
  const checkin = wholeDate(fields.checkin);
  const checkout = wholeDate(fields.checkout);
  const found: Fields = {};

  if (/@[^.@]+$/.test(fields.email ?? "")) found.email = hints.dotlessEmail;
  if (checkin) found.checkin = checkin < today ? hints.pastDate : closedDuring(checkin, checkout, closed)?.hint;
  if (checkout && checkin && checkout <= checkin) found.checkout = hints.reversedDates;
  else if (checkout && !checkin && checkout < today) found.checkout = hints.pastDate;
  return found;
}

/** A date field passes through the years 2, 20 and 203 while 2030 is typed. */
export function wholeDate(value = ""): string {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(value) ? value : "";
}

/** The first closed period that holds a night of the stay. With no later check-out, that is the night of check-in. */
function closedDuring(checkin: string, checkout: string, periods: ClosedPeriod[]): ClosedPeriod | undefined {
  const night = new Date(checkin);
  for (let nights = 0; nights < 366; nights++) {
    const day = night.toISOString().slice(0, 10);
    if (nights > 0 && day >= checkout) break;
    const period = periods.find((each) => contains(each, day));
    if (period) return period;
    night.setUTCDate(night.getUTCDate() + 1);
  }
  return undefined;
}

function contains({ from, to }: ClosedPeriod, day: string): boolean {
  const at = day.slice(-from.length);
  return from > to ? at >= from || at <= to : at >= from && at <= to;
}
