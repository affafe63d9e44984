import type { Phone } from "./settings.ts";

/** Only counts digits, since what is typed must not leave the tab before it is sent. The server's rules are stricter. */
export function looksLikePhoneNumber(typed: string, { country, digits }: Omit<Phone, "hint">): boolean {
  return [typed, ...typed.split(/[,;/]|\p{L}+|(?=\+)/u)].some((part) => {
    const number = part.replace(/\P{Nd}/gu, "").replace(/^0+/, "");
    const isLocal = number.length === country.length + digits && number.startsWith(country);
    if (!/^[^\p{Nd}]*(\+|00)/u.test(part)) return isLocal || (number.length > 0 && number.length % digits === 0);
    return number.startsWith(country) ? isLocal : number.length >= 8 && number.length <= 15;
  });
}
