import { completeDate, type Fields } from "./fields.ts";
import type { Chat } from "./settings.ts";

/** Spells 2030-01-15 with the site's own words, which also cover a language that the browser does not know. */
export function formatDate({ pattern, firstDay, months }: Chat["dates"], date?: string): string {
  const [year, month, day] = completeDate(date).split("-").map(Number);
  if (!month) return "";
  return pattern
    .replace("{day}", day === 1 ? firstDay : String(day))
    .replace("{month}", months[month - 1] ?? "")
    .replace("{year}", String(year));
}

/** The camp's chat link with the greeting and a line for each detail that is known. views/chat.go writes the same. */
export function whatsappLink(chat: Chat, details: Fields & Record<string, string | undefined>): string {
  const lines = chat.lines.flatMap(({ field, label, limit }) => {
    const value = truncate(details[field]?.trim() ?? "", limit, chat.cut);
    return value ? [`${label}: ${value}`] : [];
  });
  const text = [chat.greeting, ...lines].filter(Boolean).join("\n");
  // Some WhatsApp clients show a plus where a form would mean a space.
  const query = String(new URLSearchParams({ text })).replaceAll("+", "%20");
  return text ? `${chat.url}?${query}` : chat.url;
}

function truncate(text: string, limit: number, cut: string): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit).join("")}… ${cut}` : text;
}

/** Points every link to the camp's chat at `href`: also those in the header, the footer and the bar. */
export function updateChatLinks(chat: Chat, href: string): void {
  for (const link of document.querySelectorAll("a")) {
    if (link.href.split("?")[0] === chat.url && link.href !== href) link.href = href;
  }
}
