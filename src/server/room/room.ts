import type { Phrase } from '../../connect/remote/protocol.js';
import { RoomError } from '../../connect/remote/room-error.js';
import { yieldToEventLoop } from '../../engine/slices.js';
import type { Move, View } from '../../engine/view.js';
import { systemClock } from '../../host/clock.js';
import { MoveScheduler } from '../../host/move-scheduler.js';
import type { Limits } from '../limits.js';
import { log } from '../log.js';
import type { Metrics } from '../metrics.js';
import type { Store } from '../stores/store.js';
import type { Thinker } from '../thinking/thinker.js';
import { Attendance, type Present } from './attendance.js';
import { Audience, type Member } from './audience.js';
import { withinLength } from './decide.js';
import { playerIn, seatOf, type Entry } from './entries.js';
import { nextMove, type NextMove } from './next-move.js';
import type { Situation } from './permissions.js';
import { RoomState } from './room-state.js';

/** What all the rooms of a process share. */
export interface Services {
  store: Store;
  thinker: Thinker;
  limits: Limits;
  metrics: Metrics;
  /** Tells other processes who is in a room through this one. */
  announce(room: Room): void;
}

/** A long log is replayed in parts, with other rooms' work in between. */
const ENTRIES_AT_ONCE = 100;

/** One room in one process: it follows the log, adds to it, and tells its members. Its work is done one piece at a time. */
export class Room implements Situation {
  readonly code: string;
  readonly isStanding: boolean;
  readonly limits: Limits;
  readonly state = new RoomState();
  readonly attendance: Attendance;
  readonly audience = new Audience(this);
  isClosed = false;

  readonly #services: Services;
  readonly #scheduler = new MoveScheduler<View>(systemClock, (move) => this.#makeMove(move));
  #queue: Promise<unknown> = Promise.resolve();
  /** What is due, and the position and attendance for which that was worked out. */
  #next: NextMove = {};
  #scheduledFor?: string;
  #announced = '';
  /** Whether the last write failed, and so may have been stored unseen. */
  #isUnsure = false;

  constructor(code: string, services: Services) {
    this.code = code;
    this.isStanding = code.includes('/');
    this.limits = services.limits;
    this.attendance = new Attendance(1000 * services.limits['away-seconds']);
    this.#services = services;
  }

  get present(): Present {
    const ids = [...new Set(this.audience.members.map(({ id }) => id))];
    const players = ids.filter((id) => seatOf(this.state.seating, id) !== null);
    return { players, watchers: ids.length - players.length, since: this.attendance.since };
  }

  /** Reads what other processes have added. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => void (await this.#catchUp()));
  }

  /** Stores the entry that `decide` gives, and then tells everybody. If another process gets there first, it decides again. */
  commit(decide: () => Entry | undefined): Promise<Entry | undefined> {
    return this.#inTurn(async () => {
      for (;;) {
        if (this.#isUnsure) await this.#catchUp();
        let entry: Entry | undefined;
        try {
          entry = decide();
        } catch (error) {
          if (await this.#wasBehind()) continue;
          throw error;
        }
        if (entry ? await this.#append(entry) : !(await this.#wasBehind())) return entry;
      }
    });
  }

  join(member: Member): void {
    if (this.isClosed) throw new RoomError('unavailable');
    this.audience.add(member);
    this.review();
  }

  leave(member: Member): void {
    this.audience.remove(member);
    this.review();
  }

  say(seat: number, phrase: Phrase): void {
    this.audience.tellAll({ said: { seat, phrase } });
  }

  /** Looks again at who is there and what is due, and tells the members of whatever has changed. */
  review(): void {
    if (this.isClosed || !this.state.length) return;
    const active = this.state.seating.seats.map(playerIn).flatMap((player) => {
      const isActive = player && !(player.isCovered && this.state.playing);
      return isActive ? [player.id] : [];
    });
    const own = this.present;
    this.attendance.count(own, active);
    this.#tell();
    const text = `${own.players} ${own.watchers} ${this.attendance.since}`;
    if (text !== this.#announced) this.#services.announce(this);
    this.#announced = text;
  }

  /** Called every second. Time alone changes nothing for players who are all there, and moving. */
  tick(): void {
    const { state, attendance, limits } = this;
    const isMoving = state.playing && Date.now() - state.changedAt < 1000 * limits['stall-seconds'];
    const isAllHere = (): boolean =>
      state.seating.seats.map(playerIn).every((player) => !player || attendance.isHere(player.id));
    if (!isMoving || this.#scheduledFor === undefined || !isAllHere()) this.review();
  }

  /** Its members are dropped, and come back to whatever the store then has. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.#scheduler.cancel();
    await this.#queue;
    for (const member of this.audience.members) member.drop();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.isClosed) return Promise.reject(new RoomError('unavailable'));
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #wasBehind(): Promise<boolean> {
    return !!this.#services.store.bus && this.#catchUp();
  }

  async #append(entry: Entry): Promise<boolean> {
    const { store, metrics } = this.#services;
    const [index, at] = [this.state.length, Date.now()];
    this.#isUnsure = true;
    if (!(await store.append(this.code, { index, at, text: JSON.stringify(entry) }))) {
      if (await this.#catchUp()) return false;
      void this.close();
      throw new RoomError('no-room');
    }
    this.#isUnsure = false;
    this.#apply(entry, index, at);
    if (entry.type === 'move') metrics.count('moves_total');
    if (entry.type === 'start') {
      metrics.count('games_started_total');
      // If this fails, the next start deletes them.
      await store.deleteBefore(this.code, index).catch(() => undefined);
    }
    return true;
  }

  /** Returns whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const rows = await this.#services.store.read(this.code, this.state.length);
    for (const { text, index, at } of rows) {
      this.#apply(JSON.parse(text), index, at);
      if (index % ENTRIES_AT_ONCE === ENTRIES_AT_ONCE - 1) await yieldToEventLoop();
    }
    this.#isUnsure = false;
    return rows.length > 0;
  }

  #apply(entry: Entry, index: number, at: number): void {
    this.state.apply(entry, index, at);
    if (!this.audience.members.length) return;
    if (entry.type === 'move') this.#tell();
    else this.review();
  }

  #tell(): void {
    this.#schedule();
    this.audience.bringUpToDate(this.#next.clock);
  }

  /** Every process with a member in the room does this, so any of them can carry on. The log takes the first move to come. */
  #schedule(): void {
    const { length } = this.state;
    const occasion =
      this.audience.members.length && !this.isClosed ? `${length} ${this.attendance.since}` : '';
    if (occasion === this.#scheduledFor) return;
    this.#scheduledFor = occasion;
    this.#next = occasion ? nextMove(this, this.#services.thinker) : {};
    this.#scheduler.cancel();
    this.#scheduler.schedule(this.#next.move);
  }

  #makeMove(move: Move): void {
    const { length } = this.state;
    const by = this.#next.move!.kind;
    const decide = (): Entry | undefined =>
      this.state.length === length ? withinLength(this, { type: 'move', move, by }) : undefined;
    this.commit(decide).catch((error) => {
      if (!this.isClosed) log('automatic-move-failed', { room: this.code, error });
      // The next review tries again.
      this.#scheduledFor = undefined;
    });
  }
}
