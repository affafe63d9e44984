import { completeDate, type Fields } from "./fields.ts";
import type { Chat } from "./settings.ts";

/**
 * Formats a date such as 2030-01-15 with the site's own words. Unlike `Intl`, this also works for a language that the
 * browser does not know.
 */
export function formatDate({ pattern, firstDay, months }: Chat["dates"], date?: string): string {
  const [year, month, day] = completeDate(date).split("-").map(Number);
  if (!month) return "";
  return pattern
    .replace("{day}", day === 1 ? firstDay : String(day))
    .replace("{month}", months[month - 1] ?? "")
    .replace("{year}", String(year));
}

/**
 * Builds the camp's WhatsApp link, with the greeting and one line for each detail that has a value. views/chat.go
 * builds the same link on the server.
 */
export function whatsappLink(chat: Chat, details: Fields & Record<string, string | undefined>): string {
  const lines = chat.lines.flatMap(({ field, label, limit }) => {
    const value = truncate(details[field]?.trim() ?? "", limit, chat.cut);
    return value ? [`${label}: ${value}`] : [];
  });
  const text = [chat.greeting, ...lines].filter(Boolean).join("\n");
  // URLSearchParams encodes a space as a plus, but some WhatsApp clients would show that plus.
  const query = String(new URLSearchParams({ text })).replaceAll("+", "%20");
  return text ? `${chat.url}?${query}` : chat.url;
}

function truncate(text: string, limit: number, cut: string): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit).join("")}… ${cut}` : text;
}

/** Sets every link to the camp's chat to `href`, including the links in the header, the footer and the contact bar. */
export function updateChatLinks(chat: Chat, href: string): void {
  for (const link of document.querySelectorAll("a")) {
    if (link.href.split("?")[0] === chat.url && link.href !== href) link.href = href;
  }
}
