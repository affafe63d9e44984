import type { Phone } from "./settings.ts";

type NumberingPlan = Omit<Phone, "hint">;

/** Guests separate two numbers with punctuation, with a word such as "or", or only with the second number's plus. */
const numberSeparator = /[,;/]|\p{L}+|(?=\+)/u;
const internationalPrefix = /^[^\p{Nd}]*(\+|00)/u;

/**
 * Reports whether the text holds at least one plausible phone number. It only counts digits, and does not ask the
 * server, because a typed number must not leave the tab before the guest sends the form. The server's rules are stricter.
 */
export function looksLikePhoneNumber(typed: string, plan: NumberingPlan): boolean {
  const candidates = [typed, ...typed.split(numberSeparator)];
  return candidates.some((candidate) => hasPlausibleLength(candidate, plan));
}

function hasPlausibleLength(text: string, { country, digits }: NumberingPlan): boolean {
  const number = text.replace(/\P{Nd}/gu, "").replace(/^0+/, "");
  const hasCampCountryCode = number.startsWith(country);
  if (hasCampCountryCode && number.length === country.length + digits) return true;
  if (internationalPrefix.test(text)) {
    // A number of another country may have any of the usual lengths.
    return !hasCampCountryCode && number.length >= 8 && number.length <= 15;
  }
  // The text may hold several national numbers with only spaces between them.
  return number.length > 0 && number.length % digits === 0;
}
