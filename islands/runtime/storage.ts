/**
 * Gives access to one text in the browser's storage. A browser that blocks cookies also blocks storage. In that case
 * `get` returns undefined and `set` does nothing.
 */
export function storageItem(where: "localStorage" | "sessionStorage", key: string) {
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(window[where]);
    } catch {
      return undefined;
    }
  }
  return {
    get: () => attempt((storage) => storage.getItem(key)) ?? undefined,
    /** Stores the text. An empty or missing text removes the item. */
    set: (text?: string) => attempt((storage) => (text ? storage.setItem(key, text) : storage.removeItem(key))),
  };
}
