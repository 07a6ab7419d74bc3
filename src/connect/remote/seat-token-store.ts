import { isRecord } from '../../engine/data.js';
import type { StorageArea } from '../local/storage-area.js';
import type { Arrangements } from '../preferences.js';
import { readArrangements } from '../read-preferences.js';
import type { Person } from '../../host/protocol/room.js';

/** As it is stored. Every later release has to read it. */
interface Stored {
  person?: Person;
  /** By room. `at` is when it was last used. A server keeps its rooms, so none is ever dropped. */
  seats: Record<string, { token: string; at: number; plans?: unknown; orders?: unknown } | undefined>;
  /** The code of the room that each page's table was last in, and whether it goes back there by itself. */
  last: Record<string, { code: string; isCurrent: boolean } | undefined>;
}

/** What a browser remembers of one server's rooms. Nothing is written until the player sits down. */
export class SeatTokenStore {
  readonly #storage: StorageArea;
  readonly #key: string;
  readonly #onFailure: () => void;
  /** Stands in for storage that refuses. */
  #unstored?: Stored;

  constructor(storage: StorageArea, server: URL, onFailure: () => void) {
    this.#storage = storage;
    this.#key = `pipworks-rooms:${server}`;
    this.#onFailure = onFailure;
  }

  get person(): Person | undefined {
    const { person } = this.#read();
    return typeof person?.name === 'string' ? person : undefined;
  }

  tokenFor(room: string): string | undefined {
    const token = this.#read().seats[room]?.token;
    return /^[\da-f]{32}$/.test(String(token)) ? token : undefined;
  }

  lastRoomOf(table: string): Stored['last'][string] {
    const last = this.#read().last[table];
    return last && this.tokenFor(last.code) ? last : undefined;
  }

  keepSeat(room: string, token: string, person?: Person): void {
    const stored = this.#read();
    const seats = { ...stored.seats, [room]: { ...stored.seats[room], token, at: Date.now() } };
    this.#write({ ...stored, person: person ?? stored.person, seats });
  }

  arrangementsIn(room: string): Arrangements {
    return readArrangements(this.#read().seats[room] ?? {});
  }

  keepArrangements(room: string, changes: Arrangements): void {
    const stored = this.#read();
    const seat = stored.seats[room];
    if (seat) this.#write({ ...stored, seats: { ...stored.seats, [room]: { ...seat, ...changes } } });
  }

  keepLastRoom(table: string, last: Stored['last'][string]): void {
    const stored = this.#read();
    if (JSON.stringify(stored.last[table]) !== JSON.stringify(last))
      this.#write({ ...stored, last: { ...stored.last, [table]: last } });
  }

  #read(): Stored {
    if (this.#unstored) return this.#unstored;
    try {
      const stored = JSON.parse(this.#storage.get(this.#key)!) as Stored;
      if (isRecord(stored.seats) && isRecord(stored.last)) return stored;
    } catch {
      // Nothing is stored, or nothing of use.
    }
    return { seats: {}, last: {} };
  }

  #write(stored: Stored): void {
    try {
      this.#storage.set(this.#key, JSON.stringify(stored));
      this.#unstored = undefined;
    } catch {
      if (!this.#unstored) this.#onFailure();
      this.#unstored = stored;
    }
  }
}
