import { randomUUID } from 'node:crypto';
import type { Phrase } from '../host/protocol/room.js';
import type { ServerClock } from './clock.js';
import { log } from './log.js';
import type { PresenceReport } from './room/presence.js';
import type { Room } from './room/room.js';
import type { Bus } from './stores/database.js';
import type { LogStore } from './stores/log-store.js';

type Message =
  | { type: 'entry'; room: string; index: number }
  | { type: 'present'; room: string; present: PresenceReport }
  | { type: 'said'; room: string; seat: number; phrase: Phrase }
  /** Asks who is present: in one room or in all, through one process or through all. */
  | { type: 'roll-call'; room?: string; to?: string }
  /** Its log has been rewritten, so what is in memory no longer holds. */
  | { type: 'rewritten'; room: string }
  /** These are no player's any more. */
  | { type: 'removed'; devices: string[] }
  | { type: 'alive' | 'gone' };

const BEAT_MS = 2000;
const SILENCE_MS = 7000;
/** Notifications can be lost, so the logs' lengths are compared now and then. */
const BEATS_PER_POLL = 3;

/** Keeps this process's rooms in step with the other processes on the database. */
export class Peers {
  readonly #bus: Bus;
  readonly #logs: LogStore;
  readonly #rooms: ReadonlyMap<string, Room>;
  readonly #id = randomUUID();
  readonly #heardAt = new Map<string, number>();
  readonly #clock: ServerClock;
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS);
  #beats = 0;
  #sent = 0;
  #disruptedAt: number;

  constructor(bus: Bus, logs: LogStore, rooms: ReadonlyMap<string, Room>, clock: ServerClock) {
    this.#bus = bus;
    this.#logs = logs;
    this.#rooms = rooms;
    this.#clock = clock;
    this.#disruptedAt = clock.now();
    bus.listen(
      (message) => this.#receive(message),
      () => this.#startOver(),
    );
  }

  /** Whether other processes may have members in a room. */
  get hasOthers(): boolean {
    return this.#heardAt.size > 0;
  }

  /** When players may last have been cut off, or gone unheard: now, while another process has missed a beat. */
  get disruptedAt(): number {
    const isOneSilent = [...this.#heardAt.values()].some((at) => this.#clock.now() - at > 1.5 * BEAT_MS);
    return isOneSilent ? this.#clock.now() : this.#disruptedAt;
  }

  /** Each is numbered, as PostgreSQL drops a notification that repeats another. */
  publish(message: Message): void {
    this.#bus.publish({ ...message, from: this.#id, number: this.#sent++ });
  }

  announce(room: Room): void {
    if (room.state.length && !room.isClosed)
      this.publish({ type: 'present', room: room.code, present: room.present });
  }

  close(): void {
    clearInterval(this.#timer);
    this.publish({ type: 'gone' });
  }

  #receive(message: Message & { from?: string }): void {
    const { from = '' } = message;
    if (from === this.#id) return;
    const room = 'room' in message ? this.#rooms.get(message.room!) : undefined;
    if (from && !this.#heardAt.has(from)) this.publish({ type: 'roll-call', to: from });
    if (from) this.#heardAt.set(from, this.#clock.now());
    switch (message.type) {
      case 'entry':
        return room && message.index >= room.state.length ? this.#refresh(room) : undefined;
      case 'present':
        room?.presence.setReport(from, message.present);
        return room?.reassess();
      case 'said':
        return room?.say(message.seat, message.phrase);
      case 'roll-call':
        if (room) this.announce(room);
        else if (!message.room && (message.to ?? this.#id) === this.#id) this.#announceAll();
        return;
      case 'rewritten':
        return void room?.close();
      case 'removed':
        return this.#rooms.forEach((each) => each.subscribers.dropDevices(message.devices));
      case 'gone':
        return this.#forget(from);
    }
  }

  #announceAll(): void {
    for (const room of this.#rooms.values()) this.announce(room);
  }

  #startOver(): void {
    this.#disruptedAt = this.#clock.now();
    this.publish({ type: 'roll-call' });
    this.#announceAll();
    void this.#poll();
  }

  #beat(): void {
    this.publish({ type: 'alive' });
    for (const [process, at] of this.#heardAt) if (this.#clock.now() - at > SILENCE_MS) this.#forget(process);
    this.#beats++;
    if (this.#beats % BEATS_PER_POLL === 0) void this.#poll();
  }

  #forget(process: string): void {
    this.#heardAt.delete(process);
    this.#disruptedAt = this.#clock.now();
    for (const room of this.#rooms.values()) {
      room.presence.setReport(process);
      room.reassess();
    }
  }

  async #poll(): Promise<void> {
    const rooms = [...this.#rooms.values()].filter(({ state }) => state.length);
    const last =
      rooms.length && (await this.#logs.lastIndexes(rooms.map(({ code }) => code)).catch(() => undefined));
    if (!last) return;
    for (const room of rooms) {
      if (!last.has(room.code)) void room.close();
      else if (last.get(room.code)! >= room.state.length) this.#refresh(room);
    }
  }

  #refresh(room: Room): void {
    room.refresh().catch((error) => room.isClosed || log('read-failed', { room: room.code, error }));
  }
}
