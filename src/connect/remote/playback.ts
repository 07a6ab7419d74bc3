import type { View } from '../../engine/view.js';
import type { TableUpdate } from '../connection.js';

/** How long each of a burst stays on show, at normal speed. A long burst is hurried, to catch up in a few seconds. */
const DWELL_MS = { most: 600, least: 20, inAll: 2500 };
/** One player's "Next hand" does not take the sum from under another's eyes. */
const SUM_MS = 7000;

interface Screen<V extends View> {
  /** It `isBehind` if more are waiting. */
  show(update: TableUpdate<V>, isBehind: boolean): void;
  /** What pauses are multiplied by. */
  pace(): number;
}

/** Shows updates one after another, however they bunch up on their way. */
export class Playback<V extends View> {
  readonly #screen: Screen<V>;
  readonly #waiting: TableUpdate<V>[] = [];
  #isBusy = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** Until when a round's sum stays on show. */
  #heldUntil = 0;

  constructor(screen: Screen<V>) {
    this.#screen = screen;
  }

  add(update: TableUpdate<V>): void {
    this.#waiting.push(update);
    if (this.#isBusy) return;
    this.#isBusy = true;
    // The rest of a burst gets here first, so that its opening move is known not to be the latest.
    queueMicrotask(() => this.#showNext());
  }

  /** The player has read the sum. Returns whether the game has gone on meanwhile. */
  release(): boolean {
    this.#heldUntil = 0;
    if (this.#waiting.length) this.#showAfter(0);
    return this.#waiting.length > 0;
  }

  clear(): void {
    this.#waiting.length = 0;
    this.#heldUntil = 0;
  }

  #showAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#showNext(), ms);
  }

  #showNext(): void {
    this.#isBusy = this.#waiting.length > 0;
    if (!this.#isBusy) return;
    if (this.#heldUntil > performance.now()) return this.#showAfter(this.#heldUntil - performance.now());
    const update = this.#waiting.shift()!;
    const left = this.#waiting.length;
    const pace = this.#screen.pace();
    const dwell = pace * Math.min(DWELL_MS.most, DWELL_MS.inAll / (left + 1));
    if (update.view.phase === 'scored' && !left)
      this.#heldUntil = performance.now() + Math.min(1, pace) * SUM_MS;
    // After the latest, only a frame: the answer to a player's own move must not be kept waiting.
    this.#showAfter(Math.max(DWELL_MS.least, left ? dwell : 0));
    this.#screen.show(update, left > 0);
  }
}
