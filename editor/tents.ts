import { type Form, formOf, listOf, textOf } from "./form.ts";

export const tentsOf = (site: Form) => listOf(site.tents).map(formOf);
const seasonsOf = (site: Form) => listOf(formOf(site.rates).seasons).map(formOf);

/**
 * Gives each tent the id that the server would, and makes the seasons use it.
 * A tent can then be renamed without losing its prices, its translation or its address.
 */
export function identifyTents(site: Form): Form {
  const tents = tentsOf(site);
  const isCalled = (tent: Form, text: string) => [tent.id, tent.name].some((own) => textOf(own).toLowerCase() === text);

  for (const [i, tent] of tents.entries()) {
    if (tent.id) continue;
    const words = textOf(tent.name)
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    let id = words?.join("-") ?? `tent-${i + 1}`;
    while (tents.some((other) => other !== tent && isCalled(other, id))) id += `-${i + 1}`;
    tent.id = id;
  }
  for (const price of seasonsOf(site).flatMap((season) => listOf(season.prices).map(formOf))) {
    price.key = tents.find((tent) => isCalled(tent, textOf(price.key).toLowerCase()))?.id ?? price.key;
  }
  return site;
}

/** A tent that is removed takes its seasonal prices with it, and a season that had no others. */
export function forgetRemovedTents(site: Form, before: Form, translations: Form[]) {
  const kept = tentsOf(site).map((tent) => tent.id);
  const removed = tentsOf(before)
    .map((tent) => tent.id)
    .filter((id) => !kept.includes(id));
  for (const season of seasonsOf(site)) {
    season.prices = listOf(season.prices).filter((price) => !removed.includes(formOf(price).key));
  }
  if (removed.length === 0) return;
  const isEmpty = seasonsOf(site).map((season) => listOf(season.prices).length === 0);
  for (const form of [site, ...translations])
    formOf(form.rates).seasons = seasonsOf(form).filter((_, i) => !isEmpty[i]);
}
