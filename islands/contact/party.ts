// This file holds what the island knows about the party: the adults, the number of children, and their ages.
// internal/enquiries/enquiry/party_form.go reads the same values on the server.

/** These fields always go together, because one of them means nothing without the others. */
export const partyFieldNames = ["adults", "child_count", "children"] as const;

/** `children` has one age for each child, such as "4, ?". The question mark stands for an age that is not chosen. */
export type Party = Record<(typeof partyFieldNames)[number], string>;

/** The party with which a form starts. */
export const usualParty: Party = { adults: "2", child_count: "0", children: "" };

/** Begins a value of `child_count` that carries a text which could not be read as ages. */
export const typedPrefix = "typed:";

export const childCount = (party: Partial<Party>) => Number(party.child_count) || 0;

export function isUsualParty(party: Partial<Party>): boolean {
  return partyFieldNames.every((name) => (party[name] ?? usualParty[name]) === usualParty[name]);
}

/** Joins the ages of the first `count` children. The other lists are hidden, and what they hold does not count. */
export function joinAges(chosen: string[], count: number): string {
  return Array.from({ length: count }, (_, index) => chosen[index] || "?").join(", ");
}

export const splitAges = (children = "") => children.split(", ").map((age) => (age === "?" ? "" : age));

/** Converts the party of a legacy draft, in which `guests` counts everybody and `children` is a typed text. */
export function fromLegacyDraft(guests = "", children = ""): Party {
  const text = children.trim();
  const ages = text.split(",").map(Number);
  // A lone 0 may mean a baby or no children.
  const isPlainList = /^\d+( *, *\d+)*$/.test(text) && Number(text) !== 0 && ages.every((age) => age <= 25);
  if (!isPlainList) {
    return { adults: guests || usualParty.adults, child_count: text ? typedPrefix + text : "0", children: "" };
  }
  const adults = guests ? String(Math.max(Number(guests) - ages.length, 0)) : usualParty.adults;
  return { adults, child_count: String(ages.length), children: ages.join(", ") };
}

/** Returns the values of the party's lines in a WhatsApp message. `chatParty` in views/chat.go does the same. */
export function chatParty(party: Partial<Party>): Record<string, string | undefined> {
  if (party.child_count?.startsWith(typedPrefix)) return { guests: party.adults, adults: "", child_count: "" };
  return { adults: party.adults, child_count: childCount(party) > 0 ? party.child_count : "" };
}
