import { freshSeed } from '../../engine/random.js';
import type { Profile } from '../../host/protocol/player.js';
import type { Person } from '../../host/protocol/room.js';
import { ifRefused } from '../../host/protocol/room-error.js';
import type { StorageArea } from '../local/storage-area.js';
import { PlayerClient } from './player-client.js';
import { SeatTokenStore } from './seat-token-store.js';
import { StoredJson } from './stored-json.js';

/** As it is stored. Every later release has to read it. */
export interface KnownPlayer extends Person {
  id: string;
  secret: string;
  /** The server did not know the secret. It is kept, as a server may have been started on the wrong database. */
  isRefused?: boolean;
}

const SEATS_AT_ONCE = 20;

/** The players that a browser knows on one server, and the seats that it took with only a name. */
export class DevicePlayers {
  readonly server: URL;
  readonly seats: SeatTokenStore;

  /** The one who is playing comes first. */
  readonly #stored: StoredJson<KnownPlayer[]>;
  readonly #device: string;

  /** `device` is what the server's list of devices calls this one. */
  constructor(storage: StorageArea, server: URL, device: string, onFailure: () => void) {
    this.server = server;
    this.seats = new SeatTokenStore(storage, server, onFailure);
    this.#stored = new StoredJson(storage, `pipworks-players:${server}`, onFailure);
    this.#device = device;
  }

  /** After a refusal there is none, until somebody is chosen or sits down. */
  get current(): KnownPlayer | undefined {
    const [first] = this.#all;
    return first?.isRefused ? undefined : first;
  }

  get hasAny(): boolean {
    return this.#all.length > 0;
  }

  get others(): KnownPlayer[] {
    return this.#all.slice(1).filter(({ isRefused }) => !isRefused);
  }

  /** What a form starts from. */
  get person(): Person | undefined {
    const { current } = this;
    return current ? { name: current.name, face: current.face } : this.seats.person;
  }

  get client(): PlayerClient {
    return new PlayerClient(this.server, this.current?.secret);
  }

  /** Makes a player, with the seats that this browser has. @throws RoomError */
  async create(person: Person): Promise<void> {
    const client = new PlayerClient(this.server, freshSeed());
    this.keep(client.secret!, await client.call('create', { person, device: this.#device }));
    await this.adoptSeats();
  }

  /** @throws RoomError */
  async rename(person: Person): Promise<void> {
    const { client } = this;
    this.keep(client.secret!, await client.call('rename', { person }));
  }

  /**
   * Makes a player of whoever sits down first. After that, another name is for that table alone, as the device may have been
   * lent, unless it takes the place of the player's own in a seat. If the server refuses, they sit down with only the name.
   */
  async sitAs(person: Person, formerName = person.name): Promise<void> {
    const { current } = this;
    if (!current) return this.create(person).catch(ifRefused);
    const isChanged = current.name !== person.name || current.face !== person.face;
    if (isChanged && current.name === formerName) await this.rename(person).catch(ifRefused);
  }

  /** By a link code or a recovery key. Whoever was playing here stays among the others. @throws RoomError */
  async signIn(code: string): Promise<void> {
    const client = new PlayerClient(this.server, freshSeed());
    this.keep(client.secret!, await client.call('link', { code, device: this.#device }));
  }

  /** Makes this one the current player. */
  keep(secret: string, { id, name, face }: Pick<Profile, 'id' | 'name' | 'face'>): void {
    const all = [{ id, secret, name, face }, ...this.#all.filter((each) => each.id !== id)];
    if (JSON.stringify(all) !== JSON.stringify(this.#all)) this.#stored.write(all);
  }

  markRefused(secret: string | undefined): void {
    this.#stored.write(
      this.#all.map((each) => (each.secret === secret ? { ...each, isRefused: true } : each)),
    );
  }

  /** If they were the current player, the next takes their place. */
  remove(secret: string): void {
    this.#stored.write(this.#all.filter((each) => each.secret !== secret));
  }

  /** Asks again after those who were refused. */
  async retryRefused(): Promise<void> {
    for (const { secret } of this.#all.filter(({ isRefused }) => isRefused)) {
      if (!(await new PlayerClient(this.server, secret).call('profile', {}).catch(ifRefused))) continue;
      this.#stored.write(
        this.#all.map((each) => (each.secret === secret ? { ...each, isRefused: undefined } : each)),
      );
    }
  }

  /** Gives the current player the seats that this browser took with only a name. Their tokens go on working. */
  async adoptSeats(): Promise<void> {
    const rooms = this.seats.guestRooms;
    while (rooms.length) {
      const some = rooms.splice(0, SEATS_AT_ONCE);
      const seats = some.map((room) => ({
        token: this.seats.tokenFor(room)!,
        code: room.includes('/') ? undefined : room,
      }));
      await this.client.call('adopt', { seats });
      for (const room of some) this.seats.updateSeat(room, { isPlayers: true });
    }
  }

  get #all(): KnownPlayer[] {
    const stored = this.#stored.read();
    const isPlayer = (each: KnownPlayer | null): boolean =>
      typeof each?.secret === 'string' && typeof each.name === 'string';
    return Array.isArray(stored) ? stored.filter(isPlayer) : [];
  }
}
