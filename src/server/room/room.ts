import type { Phrase, Rules } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { yieldToEventLoop } from '../../engine/bots/slices.js';
import type { Move, View } from '../../engine/view.js';
import type { Deadline } from '../../host/protocol/game.js';
import { MoveScheduler } from '../../host/move-scheduler.js';
import type { Automatic } from '../../host/state.js';
import type { ServerClock } from '../clock.js';
import type { Limits } from '../limits.js';
import { log } from '../log.js';
import type { Metrics } from '../metrics.js';
import { rulesetNamed } from '../rulesets.js';
import type { Store } from '../stores/store.js';
import { StoreError } from '../stores/store-error.js';
import type { BotWorker } from '../thinking/bot-worker.js';
import { botMoveIn } from './bot-move.js';
import { Presence, type PresenceReport } from './presence.js';
import { Subscribers, type Member } from './subscribers.js';
import {
  decideOwnStep,
  decideStandingSeat,
  decideStep,
  hasOwnStep,
  isEmpty,
  type Decision,
} from './decide.js';
import { isOverDays, playersIn, seatOf, type Entry } from './entries.js';
import { RoomFailure } from './failure.js';
import { heldUntil, nextStep } from './next-step.js';
import { waitingSince, type RoomContext } from './permissions.js';
import { readEntries, type Logged } from './read-log.js';
import { RoomState } from './room-state.js';
import { withinTime } from './time-limit.js';

/** What all the rooms of a process share. */
export interface Services {
  store: Store;
  clock: ServerClock;
  botWorker: BotWorker;
  limits: Limits;
  metrics: Metrics;
  /** Tells other processes who is in a room through this one. */
  announce(room: Room): void;
}

/**
 * One room in one process: it follows the log, adds to it, and tells its members. Its work is done one piece at a time.
 * Whatever goes wrong in that work closes this room, and no other.
 */
export class Room implements RoomContext {
  readonly code: string;
  readonly isStanding: boolean;
  readonly limits: Limits;
  readonly presence: Presence;
  readonly clock: ServerClock;
  readonly subscribers: Subscribers;
  state: RoomState;
  isClosed = false;
  /** What has closed it, and when. Its members come back, and are refused with that. */
  failure?: { error: RoomFailure; at: number };

  readonly #services: Services;
  readonly #scheduler: MoveScheduler<View>;
  #queue: Promise<unknown> = Promise.resolve();
  /** The position and presence for which the next step was worked out. */
  #scheduledFor?: string;
  #deadline?: Deadline;
  #announced = '';
  /** Whether the last write failed, and so may have been stored unseen. */
  #isUnsure = false;
  /** The rules of a page that was opened while players who had just left still had their seats, and the log's length then. */
  #offered?: { rules: Rules; length: number };

  /** By `knownFrom`, whoever is in the room will have been heard of. */
  constructor(code: string, services: Services, knownFrom: number) {
    this.code = code;
    this.isStanding = code.includes('/');
    this.limits = services.limits;
    this.clock = services.clock;
    this.presence = new Presence(this.clock, 1000 * services.limits['away-seconds'], knownFrom);
    this.subscribers = new Subscribers(this);
    this.state = new RoomState(this.clock);
    this.#services = services;
    this.#scheduler = new MoveScheduler(this.clock, (move, by) => this.#play(move, by));
  }

  get present(): PresenceReport {
    const { members } = this.subscribers;
    const ids = [...new Set(members.map(({ id }) => id))];
    const players = ids.filter((id) => seatOf(this.state.seating, id) !== null);
    const arriving = members.filter(({ id, isArriving }) => isArriving && !players.includes(id)).length;
    return {
      players,
      watchers: ids.length - players.length,
      arriving,
      attendedFor: this.presence.attendedFor,
    };
  }

  /** Reads the room, or what other processes have added to it. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => void (await this.#catchUp()));
  }

  /** Stores the entry that `decide` gives, and then tells everybody. If another process gets there first, it decides again. */
  commit(decide: () => Decision | undefined): Promise<Entry | undefined> {
    return this.#inTurn(async () => {
      for (;;) {
        if (this.#isUnsure) await this.#catchUp();
        let decision: Decision | undefined;
        try {
          decision = withinTime(rulesetNamed(this.state.seating.ruleset), decide);
        } catch (error) {
          if (!(error instanceof RoomFailure) && (await this.#wasBehind())) continue;
          throw error;
        }
        if (decision ? await this.#append(decision) : !(await this.#wasBehind())) return decision?.entry;
      }
    });
  }

  /** A standing table takes a page's rules now, or as soon as it turns out to be empty. */
  async offer(rules: Rules): Promise<void> {
    await this.commit(() => decideStandingSeat(this, rules));
    const isAnyHere = playersIn(this.state.seating).some(({ id }) => this.presence.isHere(id));
    const isHeld = !isEmpty(this) && !this.state.playing && !isAnyHere;
    this.#offered = isHeld ? { rules, length: this.state.length } : undefined;
  }

  join(member: Member): void {
    this.subscribers.add(member);
    this.reassess();
    if (!this.isClosed) return;
    this.subscribers.remove(member);
    throw this.#refusal;
  }

  leave(member: Member): void {
    this.subscribers.remove(member);
    this.reassess();
  }

  say(seat: number, phrase: Phrase): void {
    this.subscribers.tellAll({ said: { seat, phrase } });
  }

  /** Looks again at who is there and what is due, and tells the members of whatever has changed. */
  reassess(): void {
    if (this.isClosed || !this.state.length) return;
    try {
      const { seating, playing } = this.state;
      const active = playersIn(seating).filter(({ isCovered }) => !(isCovered && playing));
      const own = this.present;
      this.presence.count(
        own,
        active.map(({ id }) => id),
      );
      this.#publish();
      const text = `${own.players} ${own.watchers} ${own.arriving} ${this.presence.since}`;
      if (text !== this.#announced) this.#services.announce(this);
      this.#announced = text;
      if (this.#offered?.length === this.state.length && isEmpty(this)) this.#takeOffered();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Called every second. Time alone changes nothing for players who are all there, and moving. */
  tick(): void {
    const { state, presence, limits } = this;
    if (state.length && hasOwnStep(this)) this.commit(() => decideOwnStep(this)).catch(this.#onStepFailure);
    const isMoving = state.playing && this.clock.now() - state.changedAt < 1000 * limits['stall-seconds'];
    const isAllHere = (): boolean => playersIn(state.seating).every(({ id }) => presence.isHere(id));
    if (!isMoving || this.#scheduledFor === undefined || !isAllHere()) this.reassess();
  }

  /** Its members are dropped, and come back to whatever the store then has. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.#scheduler.cancel();
    await this.#queue;
    // The answer to a request that was under way goes out first.
    await yieldToEventLoop();
    for (const member of this.subscribers.members) member.drop();
  }

  get #refusal(): RoomError {
    return this.failure?.error ?? new RoomError('unavailable');
  }

  /** A live game moves only while somebody looks on. */
  get #isRunning(): boolean {
    return !this.isClosed && (this.subscribers.members.length > 0 || isOverDays(this.state.seating));
  }

  #takeOffered(): void {
    const { rules } = this.#offered!;
    this.#offered = undefined;
    this.commit(() => decideStandingSeat(this, rules)).catch(() => undefined);
  }

  #fail(thrown: unknown): RoomFailure {
    if (this.failure) return this.failure.error;
    const error = thrown instanceof RoomFailure ? thrown : new RoomFailure('rules-failed', undefined, thrown);
    this.failure = { error, at: this.clock.now() };
    this.#services.metrics.count('errors_total');
    const ruleset = this.state.seating?.ruleset;
    log('room-failed', { room: this.code, ruleset, reason: error.message, error: error.cause });
    void this.close();
    return error;
  }

  /** A refusal, or a database that is down, leaves the room as it was. Anything else closes it. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.isClosed) return Promise.reject(this.#refusal);
    const result = this.#queue
      .then(() => (this.failure ? Promise.reject(this.#refusal) : work()))
      .catch((error) => {
        const isPassing =
          error instanceof StoreError || (error instanceof RoomError && !(error instanceof RoomFailure));
        throw isPassing ? error : this.#fail(error);
      });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #wasBehind(): Promise<boolean> {
    return !!this.#services.store.bus && this.#catchUp();
  }

  async #append({ entry, effects }: Decision): Promise<boolean> {
    const { store, metrics } = this.#services;
    const [index, at] = [this.state.length, this.clock.date()];
    this.#isUnsure = true;
    if (!(await store.logs.append(this.code, { index, at, text: JSON.stringify(entry) }, effects))) {
      if (await this.#catchUp()) return false;
      void this.close();
      throw new RoomError('no-room');
    }
    this.#isUnsure = false;
    this.#apply({ entry, index, at });
    if (entry.type === 'move') metrics.count('moves_total');
    if (entry.type === 'start') metrics.count('games_started_total');
    return true;
  }

  /** Returns whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const { logs } = this.#services.store;
    const { length } = this.state;
    if (length) {
      for (const logged of readEntries(await logs.read(this.code, length), length)) this.#apply(logged);
    } else {
      const latest = await logs.readLatest(this.code);
      if (latest) this.state = await RoomState.read(latest, this.clock);
    }
    this.#isUnsure = false;
    return this.state.length > length;
  }

  #apply(logged: Logged): void {
    this.state.apply([logged]);
    if (!this.#isRunning) return;
    if (logged.entry.type === 'move') this.#publish();
    else this.reassess();
  }

  #publish(): void {
    this.#schedule();
    this.subscribers.bringUpToDate(this.#deadline);
  }

  /** Every process in which the room is running does this, so any of them can carry on. The log takes the first move to come. */
  #schedule(): void {
    const { length, playing, seating } = this.state;
    const isDays = isOverDays(seating);
    const occasion = this.#isRunning ? `${length} ${isDays || this.presence.since}` : '';
    if (occasion === this.#scheduledFor) return;
    this.#scheduledFor = occasion;
    this.#scheduler.cancel();
    this.#deadline = undefined;
    if (!occasion || !playing || !(isDays || this.presence.isAttended)) return;
    const { botWorker } = this.#services;
    const { step, given } = withinTime(playing.ruleset, () =>
      nextStep(this, (view, level, signal) => botMoveIn(playing, view, level, botWorker, signal)),
    );
    const since = Math.max(waitingSince(this), given && step?.by === 'timeout' ? heldUntil(this) : -Infinity);
    this.#scheduler.schedule(step && { ...step, ms: since + step.ms - this.clock.now() });
    if (given) this.#deadline = { at: since + given, ms: given };
  }

  #play(move: Move, by: Automatic): void {
    const { length } = this.state;
    const decide = (): Decision | undefined =>
      this.state.length === length ? decideStep(this, move, by) : undefined;
    this.commit(decide).catch(this.#onStepFailure);
  }

  /** The next tick tries again. */
  readonly #onStepFailure = (error: unknown): void => {
    if (!this.isClosed) log('automatic-move-failed', { room: this.code, error });
    this.#scheduledFor = undefined;
  };
}
