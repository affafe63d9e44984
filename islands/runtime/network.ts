/** How long a connection may stay silent. The contact handler itself waits up to 8 s for mail. */
const requestTimeout = 20_000;
const firstRetryDelay = 4000;

interface TextResponse {
  status: number;
  text: string;
  redirectedTo?: string;
}

/** Fetches a text. Rejects on a dead connection, not on a status. */
export async function fetchText(url: string, init: RequestInit): Promise<TextResponse> {
  const request = new AbortController();
  const abort = () => request.abort(new Error(`${url} did not answer in ${requestTimeout} ms`));
  const timer = setTimeout(abort, requestTimeout);
  try {
    const response = await fetch(url, { ...init, signal: request.signal });
    const redirectedTo = response.redirected ? response.url : undefined;
    return { status: response.status, text: await response.text(), redirectedTo };
  } finally {
    clearTimeout(timer);
  }
}

/** The status of an address, or 0 if the connection fails. What is in the cache says nothing about the network. */
export function fetchStatus(url: string): Promise<number> {
  return fetchText(url, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status,
    () => 0,
  );
}

/** Whether the owner has deleted a picture or a clip: the page, as it is now, no longer names it. */
export async function isMediaDeleted(url: string): Promise<boolean> {
  const page = await fetchText(location.href, { cache: "no-cache" }).catch(() => undefined);
  const [id] = url.match(/\/media\/\w+/) ?? [""];
  return page?.status === 200 && page.text.includes("/assets/") && !page.text.includes(id);
}

/**
 * Resolves when a download that has failed this often is worth another try: when the browser is back online, or
 * after a pause that doubles with each failure, because a weak signal never counts as offline.
 */
export function waitForRetry(failures: number): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, firstRetryDelay * 2 ** Math.min(failures - 1, 8));
  });
}

/** Shows the page's notice that the network is down, until it is back or the visitor presses something. */
export function showOfflineNotice(): void {
  const notice = document.getElementById("offline");
  if (!notice) return;
  notice.hidden = false;
  const hide = () => notice.toggleAttribute("hidden", true);
  for (const type of ["online", "pointerdown", "keydown"]) addEventListener(type, hide, { once: true });
}
