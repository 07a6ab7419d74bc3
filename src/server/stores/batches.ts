/** How long after one commit the next may wait for more entries. No player can feel it. */
const GATHER_MS = 20;

interface Waiting<Item> {
  item: Item;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Forcing a write to the disk costs the same for one entry as for ten, so the rooms of a busy server share it. */
export class Batches<Item> {
  readonly #commit: (items: Item[]) => Promise<unknown[]>;
  #waiting: Waiting<Item>[] = [];
  #last = { room: '', at: -Infinity };

  /** `commit` stores all the items or none, and gives the result of each. */
  constructor(commit: (items: Item[]) => Promise<unknown[]>) {
    this.#commit = commit;
  }

  /** A room that has the server to itself never waits. */
  add(room: string, item: Item): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const wait = room === this.#last.room ? 0 : this.#last.at + GATHER_MS - performance.now();
      this.#last.room = room;
      if (this.#waiting.push({ item, resolve, reject }) > 1) return;
      if (wait > 0) setTimeout(() => this.#flush(), wait);
      else this.#flush();
    });
  }

  #flush(): void {
    const batch = this.#waiting;
    this.#waiting = [];
    const committed = this.#commit(batch.map(({ item }) => item));
    committed
      .finally(() => {
        this.#last.at = performance.now();
      })
      .then(
        (results) => batch.forEach(({ resolve }, index) => resolve(results[index])),
        (error) => batch.forEach(({ reject }) => reject(error)),
      );
  }
}
