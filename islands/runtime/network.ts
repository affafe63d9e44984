/**
 * The time limit of a request, in milliseconds. It leaves room for the contact handler, which waits up to 8 s for mail.
 */
const requestTimeout = 20_000;
const firstRetryDelay = 4000;

interface TextResponse {
  status: number;
  text: string;
  redirectedTo?: string;
}

/** Fetches a text. The promise rejects when the connection fails or times out, but not for an HTTP error status. */
export async function fetchText(url: string, init: RequestInit): Promise<TextResponse> {
  const request = new AbortController();
  // The timer is never cleared, because aborting a request that has finished does nothing.
  setTimeout(() => request.abort(new Error(`${url} did not answer in ${requestTimeout} ms`)), requestTimeout);
  const response = await fetch(url, { ...init, signal: request.signal });
  const redirectedTo = response.redirected ? response.url : undefined;
  return { status: response.status, text: await response.text(), redirectedTo };
}

/**
 * Returns the HTTP status of a URL, or 0 if the connection fails. The cache is bypassed, because a cached response says
 * nothing about the network.
 */
export function fetchStatus(url: string): Promise<number> {
  return fetchText(url, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status,
    () => 0,
  );
}

/**
 * Reports whether the owner has deleted a picture or a clip. It fetches the current page again and looks for the file's
 * id there.
 */
export async function isMediaDeleted(url: string): Promise<boolean> {
  const page = await fetchText(location.href, { cache: "no-cache" }).catch(() => undefined);
  const [id] = url.match(/\/media\/\w+/) ?? [""];
  // Each of our pages names /assets/. A response that does not, such as a Wi-Fi login page, proves nothing.
  return page?.status === 200 && page.text.includes("/assets/") && !page.text.includes(id);
}

/**
 * Resolves when a failed download should be tried again: when the browser is back online, or after a delay that doubles
 * with each failure. The delay is needed because a browser with a weak signal never reports being offline.
 */
export function waitForRetry(failures: number): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, firstRetryDelay * 2 ** Math.min(failures - 1, 8));
  });
}

/** Shows the page's offline notice, until the network is back or the visitor presses something. */
export function showOfflineNotice(): void {
  const notice = document.getElementById("offline");
  if (!notice) return;
  notice.hidden = false;
  const hide = () => notice.toggleAttribute("hidden", true);
  for (const type of ["online", "pointerdown", "keydown"]) addEventListener(type, hide, { once: true });
}
