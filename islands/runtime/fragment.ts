import { type Html, readHtml } from "./html.ts";
import { fetchText } from "./network.ts";

/** Fetches a templ fragment: a GET, or a POST when there is a body. Rejects on a dead connection, not on a status. */
export async function fetchFragment(url: string, body?: URLSearchParams): Promise<{ status: number; html: Html }> {
  const { status, text } = await fetchText(url, {
    method: body ? "POST" : "GET",
    body,
    // Without it, templ's watch proxy wraps the fragment in a page.
    headers: { "HX-Request": "true" },
  });
  const template = document.createElement("template");
  template.innerHTML = text;
  return { status, html: readHtml(template.content) };
}
