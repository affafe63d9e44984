import type { Fields } from "./fields.ts";
import { wholeDate } from "./hints.ts";
import type { Settings } from "./settings.ts";

/** Puts the greeting, and a line for each of the tent, dates and guests that is filled in, into a chat link. */
export function whatsappLink(href: string, fields: Fields, labels: Settings["labels"]): string {
  const url = new URL(href);
  const details = [
    [labels.tent, fields.tent],
    [labels.checkin, spelled(fields.checkin)],
    [labels.checkout, spelled(fields.checkout)],
    [labels.guests, fields.guests],
  ].flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  if (details.length === 0) return href;

  url.searchParams.set("text", [url.searchParams.get("text"), ...details].filter(Boolean).join("\n"));
  // Some WhatsApp clients show a plus where a form would mean a space.
  url.search = url.search.replaceAll("+", "%20");
  return url.href;
}

/** "15 Jan 2030", in every time zone. Intl is avoided, because its first use holds up a keystroke. */
function spelled(value?: string): string {
  const date = wholeDate(value);
  return date && new Date(date).toUTCString().slice(5, 16);
}
