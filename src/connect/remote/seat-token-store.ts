import { isRecord } from '../../engine/data.js';
import type { StorageArea } from '../local/storage-area.js';
import type { Arrangements } from '../preferences.js';
import { readArrangements } from '../read-preferences.js';
import type { Credentials, Person } from '../../host/protocol/room.js';
import { StoredJson } from './stored-json.js';

interface StoredSeat {
  token: string;
  /** When it was last used. */
  at: number;
  /** Whether the server has it as a player's, on any device. */
  isPlayers?: boolean;
  /** The version that was last on show, in a game over days. */
  seen?: number;
  plans?: unknown;
  orders?: unknown;
}

/** As it is stored. Every later release has to read it. */
interface Stored {
  person?: Person;
  /** By room. A server keeps its rooms, so none is ever dropped. */
  seats: Record<string, StoredSeat | undefined>;
  /** The code of the room that each page's table was last in, and whether it goes back there by itself. */
  last: Record<string, { code: string; isCurrent: boolean } | undefined>;
}

/** What a browser remembers of one server's rooms. Nothing is written until the player sits down. */
export class SeatTokenStore {
  readonly #stored: StoredJson<Stored>;

  constructor(storage: StorageArea, server: URL, onFailure: () => void) {
    this.#stored = new StoredJson(storage, `pipworks-rooms:${server}`, onFailure);
  }

  get person(): Person | undefined {
    const { person } = this.#read();
    return typeof person?.name === 'string' ? person : undefined;
  }

  tokenFor(room: string): string | undefined {
    const token = this.#read().seats[room]?.token;
    return /^[\da-f]{32}$/.test(String(token)) ? token : undefined;
  }

  seenIn(room: string): number {
    const seen = this.#read().seats[room]?.seen;
    return Number.isSafeInteger(seen) && seen! > 0 ? seen! : 0;
  }

  /** The rooms whose seats were taken with only a name. */
  get guestRooms(): string[] {
    const { seats } = this.#read();
    return Object.keys(seats).filter((room) => !seats[room]?.isPlayers && this.tokenFor(room));
  }

  lastRoomOf(table: string): Stored['last'][string] {
    const last = this.#read().last[table];
    return last && this.tokenFor(last.code) ? last : undefined;
  }

  /** A player's seat needs no token, but its arrangements are kept with one. */
  keepSeat(room: string, { token, secret }: Credentials, person?: Person): void {
    const stored = this.#read();
    const known = this.tokenFor(room);
    const key = secret && known ? { token: known } : { token, isPlayers: !!secret || undefined };
    const seats = { ...stored.seats, [room]: { ...stored.seats[room], ...key, at: Date.now() } };
    this.#write({ ...stored, person: person ?? stored.person, seats });
  }

  arrangementsIn(room: string): Arrangements {
    return readArrangements(this.#read().seats[room] ?? {});
  }

  updateSeat(room: string, changes: Partial<StoredSeat>): void {
    const stored = this.#read();
    const seat = stored.seats[room];
    if (seat) this.#write({ ...stored, seats: { ...stored.seats, [room]: { ...seat, ...changes } } });
  }

  keepLastRoom(table: string, last: Stored['last'][string]): void {
    const stored = this.#read();
    if (JSON.stringify(stored.last[table]) !== JSON.stringify(last))
      this.#write({ ...stored, last: { ...stored.last, [table]: last } });
  }

  clear(): void {
    this.#write({ seats: {}, last: {} });
  }

  #read(): Stored {
    const stored = this.#stored.read();
    const isWhole = isRecord(stored) && isRecord(stored.seats) && isRecord(stored.last);
    return isWhole ? (stored as unknown as Stored) : { seats: {}, last: {} };
  }

  #write(stored: Stored): void {
    this.#stored.write(stored);
  }
}
