// Helpers for the browser's history and address bar. An overlay is something that covers the page: the lightbox or the
// video player.

/** Reports whether the current history entry belongs to the named overlay. */
export const isOnEntry = (overlay: string): boolean => history.state?.overlay === overlay;

/** Gives an overlay its own history entry, so that Back closes the overlay and stays on the page. */
export function enterEntry(overlay: string, address?: string): void {
  if (isOnEntry(overlay)) history.replaceState({ overlay }, "", address);
  else history.pushState({ overlay }, "", address);
}

/** Goes back from the overlay's history entry, unless the visitor has already done so. */
export async function leaveEntry(overlay: string): Promise<void> {
  if (!isOnEntry(overlay)) return;
  history.back();
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
}

/**
 * Changes the query in the address bar, so that a reload shows the same content. A value of `undefined` removes the
 * parameter.
 */
export function setQuery(parameters: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/** Reports whether the page was loaded in the given way, such as "reload" or "back_forward". */
export function arrivedBy(way: NavigationTimingType): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === way;
}
