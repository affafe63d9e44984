import { type Html, readHtml } from "./html.ts";
import { fetchText } from "./network.ts";

/**
 * Fetches a piece of HTML that templ renders. The request is a POST when there is a body, and a GET otherwise. The
 * promise rejects when the connection fails, but not for an HTTP error status.
 */
export async function fetchFragment(url: string, body?: URLSearchParams): Promise<{ status: number; html: Html }> {
  const { status, text } = await fetchText(url, {
    method: body ? "POST" : "GET",
    body,
    // Without this header, the proxy of `make dev` wraps the fragment in a whole page.
    headers: { "HX-Request": "true" },
  });
  const template = document.createElement("template");
  template.innerHTML = text;
  return { status, html: readHtml(template.content) };
}
