import type { StorageArea } from './storage-area.js';

/**
 * One value in storage, which other tabs may change too. What cannot be read is put aside under another key, and never written
 * over. Where the browser refuses to store, the value lasts as long as the page.
 */
export class Kept<Value> {
  /** What there is to tell whoever relies on it. */
  trouble?: 'unstored' | 'unread';

  readonly #storage?: StorageArea;
  readonly #key: string;
  readonly #read: (json: unknown) => Value;
  /** What was last seen in storage. */
  #text: string | null = null;
  #value?: Value;

  /** `read` throws for what is no such value. Without `storage`, nothing is stored. */
  constructor(storage: StorageArea | undefined, key: string, read: (json: unknown) => Value) {
    this.#storage = storage;
    this.#key = key;
    this.#read = read;
  }

  /** The same object, until it has changed. */
  get value(): Value | undefined {
    const text = this.#attempt((storage) => storage.get(this.#key), this.#text);
    if (text === this.#text) return this.#value;
    this.#text = text;
    try {
      this.#value = text === null ? undefined : this.#read(JSON.parse(text));
    } catch {
      this.#value = undefined;
      this.trouble = 'unread';
    }
    return this.#value;
  }

  write(value: Value): void {
    const isUnread = this.value === undefined && this.#text !== null;
    const text = JSON.stringify(value);
    this.#value = value;
    this.#attempt((storage) => {
      if (isUnread) storage.set(`${this.#key}:unread:${Date.now()}`, this.#text!);
      storage.set(this.#key, text);
      this.#text = text;
      this.trouble = undefined;
    }, undefined);
  }

  #attempt<Result>(use: (storage: StorageArea) => Result, otherwise: Result): Result {
    try {
      return this.#storage ? use(this.#storage) : otherwise;
    } catch {
      this.trouble = 'unstored';
      return otherwise;
    }
  }
}
