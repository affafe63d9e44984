/** How long a connection may stay silent. The contact handler itself waits up to 8 s for mail. */
const requestTimeout = 20_000;
const firstRetryDelay = 4000;

/** Fetches a text. Rejects on a dead connection, not on a status. */
export async function fetchText(url: string, init: RequestInit): Promise<{ status: number; text: string }> {
  const request = new AbortController();
  const giveUp = () => request.abort(new Error(`${url} did not answer in ${requestTimeout} ms`));
  const timer = setTimeout(giveUp, requestTimeout);
  try {
    const response = await fetch(url, { ...init, signal: request.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Resolves when a download that has failed this often is worth another try: when the browser is back online, or
 * after a pause that doubles with each failure, because a weak signal never counts as offline.
 */
export function nextRetry(failures: number): Promise<unknown> {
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
