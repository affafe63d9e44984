import { type Html, read } from "./html.ts";

/** How long a connection may stay silent. The contact handler itself waits up to 8 s for mail. */
const patience = 20_000;

/** Fetches a templ fragment: a GET, or a POST when there is a body. Rejects on a dead connection, not on a status. */
export async function fetchFragment(url: string, body?: URLSearchParams): Promise<{ status: number; html: Html }> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(new Error(`${url} did not answer in ${patience} ms`)), patience);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      // Without it, templ's watch proxy wraps the fragment in a page.
      headers: { "HX-Request": "true" },
      signal: request.signal,
    });
    const template = document.createElement("template");
    template.innerHTML = await response.text();
    return { status: response.status, html: read(template.content) };
  } finally {
    clearTimeout(timer);
  }
}
