import { isSettled, type View } from '../../engine/view.js';
import { HOLD_MS } from '../../host/protocol/room.js';
import type { TableUpdate } from '../connection.js';

/** How long each of a burst stays on show, at normal speed. A long burst is hurried, to catch up in a few seconds. */
const DWELL_MS = { most: 600, inAll: HOLD_MS.catchingUp };
/** The same for what happened while the player was away, which is news to them. */
const MISSED_MS = { most: 1100, inAll: 12_000 };
const FRAME_MS = 20;

export interface PlaybackScreen<V extends View> {
  /** It `isBehind` if more are waiting, and will come by themselves. */
  show(update: TableUpdate<V>, isBehind: boolean): void;
  /** What pauses are multiplied by. */
  pace(): number;
  /** For how many milliseconds the end of a round stays on show, or that of a game once the next has begun. */
  holdFor(phase: 'scored' | 'over'): number;
}

/** Shows updates one after another, however they bunch up on their way. Nobody else's tap takes a sum or a result away. */
export class Playback<V extends View> {
  /** The end of the last game that was shown. */
  lastResult?: TableUpdate<V>;

  readonly #screen: PlaybackScreen<V>;
  readonly #waiting: TableUpdate<V>[] = [];
  #shown?: TableUpdate<V>;
  #isBusy = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** Until when what is on show stays. For a result, that is settled when the next game comes. */
  #heldUntil?: number;
  /** While what was missed is being shown: whether the player has asked to skip it. */
  #catchingUp?: { isHurried: boolean };

  constructor(screen: PlaybackScreen<V>) {
    this.#screen = screen;
  }

  /** Whether more of what was missed is to come. */
  get isCatchingUp(): boolean {
    return !!this.#catchingUp && this.#waiting.length > 0;
  }

  /** Whether a result is on show, with the next game under way. */
  get isOnEarlierGame(): boolean {
    return this.#shown?.view.phase === 'over' && this.#waiting.length > 0 && !!this.#heldUntil;
  }

  add(update: TableUpdate<V>, isMissed = false): void {
    this.#waiting.push(update);
    if (isMissed) this.#catchingUp ??= { isHurried: false };
    if (this.#isBusy) return;
    this.#isBusy = true;
    // The rest of a burst gets here first, so that its opening move is known not to be the latest.
    queueMicrotask(() => this.#showNext());
  }

  /** The player has read what is on show. Returns whether the game has gone on meanwhile. */
  release(): boolean {
    const hasMore = this.#waiting.length > 0;
    if (hasMore || this.#shown?.view.phase === 'scored') this.#heldUntil = 0;
    if (hasMore) this.#showAfter(0);
    return hasMore;
  }

  /** Passes quickly over all that was missed. */
  hurry(): void {
    if (!this.#catchingUp) return;
    this.#catchingUp.isHurried = true;
    this.release();
  }

  /** Puts the last result on show again, until `release`. */
  lookBack(): void {
    const [shown, result] = [this.#shown, this.lastResult];
    if (!shown || !result || shown.version === result.version) return;
    const cause = { type: 'handover' } as const;
    this.#waiting.unshift({ ...shown, cause });
    this.#shown = { ...result, cause };
    this.#heldUntil = Infinity;
    this.#isBusy = true;
    this.#screen.show(this.#shown, false);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#waiting.length = 0;
    this.#isBusy = false;
    this.#shown = this.#heldUntil = this.#catchingUp = undefined;
  }

  #showAfter(ms: number): void {
    clearTimeout(this.#timer);
    if (ms < Infinity) this.#timer = setTimeout(() => this.#showNext(), ms);
  }

  #showNext(): void {
    this.#isBusy = this.#waiting.length > 0;
    if (!this.#isBusy) return;
    if (this.#shown?.view.phase === 'over') this.#heldUntil ??= this.#holdFor('over');
    const held = (this.#heldUntil ?? 0) - performance.now();
    if (held > 0) return this.#showAfter(held);

    const update = this.#waiting.shift()!;
    const { phase } = update.view;
    const left = this.#waiting.length;
    const { most, inAll } = this.#catchingUp ? MISSED_MS : DWELL_MS;
    const isHurried = !!this.#catchingUp?.isHurried && left > 0;
    const pace = isHurried ? 0 : this.#screen.pace();
    this.#shown = update;
    this.#heldUntil = phase === 'scored' && !isHurried ? this.#holdFor(phase) : undefined;
    if (phase === 'over') this.lastResult = update;
    if (!left) this.#catchingUp = undefined;
    // After the latest, only a frame: the answer to a player's own move must not be kept waiting.
    this.#showAfter(Math.max(FRAME_MS, left ? pace * Math.min(most, inAll / (left + 1)) : 0));
    this.#screen.show(update, isHurried || (left > 0 && !isSettled(update.view)));
  }

  #holdFor(phase: 'scored' | 'over'): number {
    const ms = this.#screen.holdFor(phase);
    return ms && performance.now() + ms;
  }
}
