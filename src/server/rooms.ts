import type { Phrase } from '../host/protocol/room.js';
import { RoomError } from '../host/protocol/room-error.js';
import { yieldToEventLoop } from '../engine/bots/slices.js';
import type { ServerClock } from './clock.js';
import { describeEarlierGames } from './earlier-games.js';
import { log } from './log.js';
import { Peers } from './peers.js';
import type { Entry, Seating } from './room/entries.js';
import { Room, type Services } from './room/room.js';

const TICK_MS = 1000;
/** A room stays in memory this long after its last member has left, or after it has failed. */
const KEPT_MS = 30_000;
/** How long other processes get to say who is in a room through them. */
const ROLL_CALL_MS = 300;
const LONGEST_SWEEP_MS = 600_000;
const DAY_MS = 86_400_000;

export interface ServerContext extends Omit<Services, 'announce'> {
  rooms: Rooms;
}

/** The rooms that this process has in memory. Any of them can be dropped, and read again from the store. */
export class Rooms {
  readonly #services: Services;
  readonly #clock: ServerClock;
  readonly #open = new Map<string, Room>();
  readonly #peers?: Peers;
  readonly #startedAt: number;
  /** How long each kind is kept after its last change. */
  readonly #keptMs: { lobbies: number; rooms: number };
  readonly #timers: NodeJS.Timeout[];
  #isClosed = false;

  constructor(services: Omit<Services, 'announce'>) {
    const { store, clock } = services;
    this.#clock = clock;
    this.#startedAt = clock.now();
    this.#peers = store.bus && new Peers(store.bus, store.logs, this.#open, clock);
    this.#services = { ...services, announce: (room) => this.#peers?.announce(room) };
    const { 'idle-days': days, 'lobby-days': lobbyDays } = services.limits;
    this.#keptMs = { lobbies: Math.min(days, lobbyDays) * DAY_MS, rooms: days * DAY_MS };
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => void this.#sweep(), Math.min(LONGEST_SWEEP_MS, this.#keptMs.lobbies)),
    ];
    void this.#sweep();
    describeEarlierGames(store, () => this.#isClosed).catch(
      (error) => this.#isClosed || log('read-failed', { error }),
    );
  }

  get count(): number {
    return this.#open.size;
  }

  /** The room, up to date; `undefined` if there is none. @throws RoomFailure if it cannot go on. */
  async find(code: string): Promise<Room | undefined> {
    if (this.#isClosed) throw new RoomError('unavailable');
    const known = this.#open.get(code);
    if (known?.failure) throw known.failure.error;
    const room = known && !known.isClosed ? known : new Room(code, this.#services, this.#knownFrom());
    this.#open.set(code, room);
    try {
      await room.refresh();
    } catch (error) {
      if (!room.state.length && !room.failure) this.#drop(room);
      throw error;
    }
    if (!room.state.length) return void this.#drop(room);
    if (room !== known) this.#peers?.publish({ type: 'roll-call', room: code });
    // A standing table's seats and rules depend on the answer.
    if (room !== known && room.isStanding && this.#peers?.hasOthers) await this.#clock.wait(ROLL_CALL_MS);
    if (!this.#hasExpired(room)) return room;
    this.#drop(room);
    return void (await this.#sweep());
  }

  /** The room, if this process has it in memory. It may be behind the store. */
  peek(code: string): Room | undefined {
    return this.#open.get(code);
  }

  /** Has every process read the room afresh. */
  reload(code: string): void {
    const room = this.#open.get(code);
    if (room) this.#drop(room);
    this.#peers?.publish({ type: 'rewritten', room: code });
  }

  /** Cuts off devices that have been removed, in every process. */
  dropDevices(devices: string[]): void {
    for (const room of this.#open.values()) room.subscribers.dropDevices(devices);
    this.#peers?.publish({ type: 'removed', devices });
  }

  /** If there is a room of that code already, it is left as it is. */
  async create(code: string, seating: Seating): Promise<Room> {
    const { store, limits, metrics } = this.#services;
    if ((await store.logs.countLobbies()) >= limits.rooms) await this.#makeWay();
    const text = JSON.stringify({ type: 'seating', seating } satisfies Entry);
    if (await store.logs.create(code, { index: 0, at: this.#clock.date(), text }, { sitter: seating.host })) {
      metrics.count('rooms_opened_total');
      log('room-opened', { room: code, ruleset: seating.ruleset });
    }
    const room = await this.find(code);
    if (!room) throw new RoomError('unavailable');
    return room;
  }

  /** Gives a room a second name, unless it has one. Returns whether it now has this one. */
  claim(code: string, name: string): Promise<boolean> {
    return this.#services.store.logs.claim(code, name);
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

  /** When a room that is read now can know who is in it. Players who were cut off, as by a restart, get time to come back. */
  #knownFrom(): number {
    const graceMs = 1000 * this.#services.limits['away-seconds'];
    const back = (this.#peers?.disruptedAt ?? this.#startedAt) + graceMs;
    return Math.max(back, this.#clock.now() + (this.#peers?.hasOthers ? ROLL_CALL_MS : 0));
  }

  /** Deletes the lobby that has gone longest without a change, of those that nobody is in. */
  async #makeWay(): Promise<void> {
    const { store } = this.#services;
    const isAttended = (room?: Room): boolean => !!room?.state.isLobby && room.subscribers.members.length > 0;
    const oldest = await store.logs.oldestLobbies([...this.#open.values()].filter(isAttended).length + 1);
    const code = oldest.find((each) => !isAttended(this.#open.get(each)));
    if (code === undefined) throw new RoomError('too-many-rooms');
    const room = this.#open.get(code);
    if ((await store.logs.deleteLobby(code)) && room) this.#drop(room);
  }

  #hasExpired({ state }: Room): boolean {
    return (
      state.length > 0 &&
      this.#clock.date() - state.changedOn > this.#keptMs[state.isLobby ? 'lobbies' : 'rooms']
    );
  }

  #drop(room: Room): void {
    if (this.#open.get(room.code) === room) this.#open.delete(room.code);
    void room.close();
  }

  #tick(): void {
    const now = this.#clock.now();
    for (const room of this.#open.values()) {
      const { members, emptySince } = room.subscribers;
      const isUnused = !members.length && now - emptySince > KEPT_MS;
      const isDone = room.failure ? now - room.failure.at > KEPT_MS : room.isClosed || isUnused;
      if (isDone || this.#hasExpired(room)) this.#drop(room);
      else room.tick();
    }
  }

  async #sweep(): Promise<void> {
    try {
      for (const which of ['lobbies', 'rooms'] as const) {
        while (!this.#isClosed && this.#keptMs[which] < Infinity) {
          const count = await this.#services.store.logs.expire(
            which,
            Math.floor(this.#clock.date() - this.#keptMs[which]),
          );
          if (!count) break;
          log(`${which}-expired`, { count });
          await yieldToEventLoop();
        }
      }
    } catch (error) {
      log('expiry-failed', { error });
    }
  }
}
