import type { Phrase } from '../connect/remote/protocol.js';
import { RoomError } from '../connect/remote/room-error.js';
import { yieldToEventLoop } from '../engine/slices.js';
import { log } from './log.js';
import { Peers } from './peers.js';
import type { Entry, Seating } from './room/entries.js';
import { Room, type Services } from './room/room.js';

const TICK_MS = 1000;
/** A room stays in memory this long after its last member has left. */
const KEPT_MS = 30_000;
const LONGEST_SWEEP_MS = 600_000;
const DAY_MS = 86_400_000;

/** The rooms that this process has in memory. Any of them can be dropped, and read again from the store. */
export class Rooms {
  readonly #services: Services;
  readonly #open = new Map<string, Room>();
  readonly #peers?: Peers;
  readonly #idleMs: number;
  readonly #timers: NodeJS.Timeout[];
  #isClosed = false;

  constructor(services: Omit<Services, 'announce'>) {
    const { bus } = services.store;
    this.#peers = bus && new Peers(bus, this.#open);
    this.#services = { ...services, announce: (room) => this.#peers?.announce(room) };
    this.#idleMs = services.limits['idle-days'] * DAY_MS;
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => void this.#sweep(), Math.min(LONGEST_SWEEP_MS, this.#idleMs)),
    ];
    void this.#sweep();
  }

  get count(): number {
    return this.#open.size;
  }

  /** The room, up to date; `undefined` if there is none. */
  async find(code: string): Promise<Room | undefined> {
    if (this.#isClosed) throw new RoomError('unavailable');
    const known = this.#open.get(code);
    const room = known && !known.isClosed ? known : new Room(code, this.#services);
    this.#open.set(code, room);
    try {
      await room.refresh();
    } catch (error) {
      if (room !== known) this.#drop(room);
      throw error;
    }
    if (!room.state.length) return void this.#drop(room);
    if (room !== known) this.#peers?.publish({ type: 'roll-call', room: code });
    if (!this.#hasExpired(room)) return room;
    this.#drop(room);
    return void (await this.#sweep());
  }

  /** If there is a room of that code already, it is left as it is. */
  async create(code: string, seating: Seating): Promise<Room> {
    const { store, limits, metrics } = this.#services;
    if ((await store.countRooms()) >= limits.rooms) throw new RoomError('too-many-rooms');
    const text = JSON.stringify({ type: 'seating', seating } satisfies Entry);
    if (await store.create(code, { index: 0, at: Date.now(), text })) {
      metrics.count('rooms_opened_total');
      log('room-opened', { room: code, ruleset: seating.ruleset });
    }
    const room = await this.find(code);
    if (!room) throw new RoomError('unavailable');
    return room;
  }

  say(room: Room, seat: number, phrase: Phrase): void {
    room.say(seat, phrase);
    this.#peers?.publish({ type: 'said', room: room.code, seat, phrase });
  }

  /** Resolves when all that was under way is stored and told. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timers.forEach(clearInterval);
    await Promise.all([...this.#open.values()].map((room) => room.close()));
    this.#peers?.close();
  }

  #hasExpired({ state }: Room): boolean {
    return state.length > 0 && Date.now() - state.changedAt > this.#idleMs;
  }

  #drop(room: Room): void {
    if (this.#open.get(room.code) === room) this.#open.delete(room.code);
    void room.close();
  }

  #tick(): void {
    for (const room of this.#open.values()) {
      const { members, emptySince } = room.audience;
      const isUnused = !members.length && Date.now() - emptySince > KEPT_MS;
      if (room.isClosed || isUnused || this.#hasExpired(room)) this.#drop(room);
      else room.tick();
    }
  }

  async #sweep(): Promise<void> {
    try {
      while (!this.#isClosed) {
        const count = await this.#services.store.expire(Math.floor(Date.now() - this.#idleMs));
        if (!count) return;
        log('rooms-expired', { count });
        await yieldToEventLoop();
      }
    } catch (error) {
      log('expiry-failed', { error });
    }
  }
}
