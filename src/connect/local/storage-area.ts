/** The part of `localStorage` that saving needs. Reading and writing throw if the browser refuses. */
export interface StorageArea {
  get(key: string): string | null;
  set(key: string, text: string): void;
  keys(): string[];
  /** Calls `listener` some time after anybody else has written. Returns a function that stops it. */
  watch(listener: () => void): () => void;
}

/** The browser tells other pages of a write, but not other tables on the same one. */
const listeners = new Set<() => void>();

export const browserStorage: StorageArea = {
  get: (key) => localStorage.getItem(key),
  keys: () => Object.keys(localStorage),
  set(key, text) {
    localStorage.setItem(key, text);
    if (listeners.size) queueMicrotask(() => listeners.forEach((listener) => listener()));
  },
  watch(listener) {
    listeners.add(listener);
    addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', listener);
    };
  },
};
