/** One text in the browser's storage. A browser that blocks cookies refuses that too, and then there is none. */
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
    /** Without a text, it removes the one that is there. */
    set: (text?: string) => attempt((storage) => (text ? storage.setItem(key, text) : storage.removeItem(key))),
  };
}
