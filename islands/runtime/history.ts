/** Whether the current history entry is that of the named overlay. */
export const isOnEntry = (overlay: string): boolean => history.state?.overlay === overlay;

/** Gives an overlay a history entry of its own, so that Back leaves the overlay and not the page. */
export function enterEntry(overlay: string, address?: string): void {
  if (isOnEntry(overlay)) history.replaceState({ overlay }, "", address);
  else history.pushState({ overlay }, "", address);
}

/** Goes back from the overlay's entry, unless the visitor already has. */
export async function leaveEntry(overlay: string): Promise<void> {
  if (!isOnEntry(overlay)) return;
  history.back();
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
}

/** Changes the query in the address bar, so that a reload shows the same. `undefined` removes a parameter. */
export function setQuery(parameters: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/** Whether the visitor came to this page in that way. */
export function arrivedBy(way: NavigationTimingType): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === way;
}
