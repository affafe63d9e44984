// The lightbox shows every photo of the gallery, also those that have no card yet. It learns of them from a <template>
// of links, which PhotoList in views/gallery.templ writes. A short list is in the page, and a long one is fetched.
import { fetchText } from "../runtime/network.ts";

const listSelector = "template#photo-list";

/** The lists that have arrived or are on their way, by their address. */
const lists = new Map<string, Promise<HTMLTemplateElement | null>>();

/** Returns the links of the photos that have a card. */
export const cardLinks = (root: HTMLElement) => [...root.querySelectorAll<HTMLAnchorElement>("[data-part=photo]")];

/** Returns a link for every photo, in order. It returns undefined if the list is needed and cannot be fetched. */
export async function allLinks(root: HTMLElement): Promise<HTMLAnchorElement[] | undefined> {
  const { shown, total, list: url } = root.querySelector<HTMLElement>("[data-part=progress]")?.dataset ?? {};
  if (!url || shown === total) return cardLinks(root);
  const list = await findList(url);
  if (!list) return undefined;
  const cards = cardLinks(root);
  const filesWithCard = new Set(cards.map((link) => link.dataset.file));
  const others = [...list.content.querySelectorAll("a")].filter((link) => !filesWithCard.has(link.dataset.file));
  return [...cards, ...others];
}

async function findList(url: string): Promise<HTMLTemplateElement | null> {
  const inPage = document.querySelector<HTMLTemplateElement>(listSelector);
  if (inPage?.dataset.url === url) return inPage;
  const request = lists.get(url) ?? fetchList(url);
  lists.set(url, request);
  const list = await request;
  if (!list) lists.delete(url);
  return list;
}

async function fetchList(url: string): Promise<HTMLTemplateElement | null> {
  const answer = await fetchText(url, {}).catch(() => undefined);
  const parsed = document.createElement("template");
  parsed.innerHTML = answer?.text ?? "";
  return parsed.content.querySelector<HTMLTemplateElement>(listSelector);
}
