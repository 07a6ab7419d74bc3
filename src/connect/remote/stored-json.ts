import type { StorageArea } from '../local/storage-area.js';

/** One value in storage. Where the browser refuses to write, it lasts as long as the page, and `onFailure` is called once. */
export class StoredJson<Value> {
  readonly #storage: StorageArea;
  readonly #key: string;
  readonly #onFailure: () => void;
  #unstored?: Value;

  constructor(storage: StorageArea, key: string, onFailure: () => void) {
    this.#storage = storage;
    this.#key = key;
    this.#onFailure = onFailure;
  }

  /** Whatever is there, if it is JSON. */
  read(): unknown {
    try {
      return this.#unstored ?? JSON.parse(this.#storage.get(this.#key)!);
    } catch {
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      this.#storage.set(this.#key, JSON.stringify(value));
      this.#unstored = undefined;
    } catch {
      if (!this.#unstored) this.#onFailure();
      this.#unstored = value;
    }
  }
}
