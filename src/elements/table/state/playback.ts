import type { TableUpdate } from '../../../connect/connection.js';
import type { View } from '../../../engine/view.js';

/** How long each of a burst stays on show, at normal speed. A long burst is hurried, to catch up in a few seconds. */
const DWELL_MS = { most: 600, least: 20, inAll: 2500 };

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

  constructor(screen: Screen<V>) {
    this.#screen = screen;
  }

  add(update: TableUpdate<V>): void {
    const last = this.#waiting.at(-1);
    if (update.cause.type !== 'deadline') this.#waiting.push(update);
    else if (last) last.deadline = update.deadline;
    else return this.#screen.show(update, false);
    if (this.#isBusy) return;
    this.#isBusy = true;
    // The rest of a burst gets here first, so that its opening move is known not to be the latest.
    queueMicrotask(() => this.#showNext());
  }

  #showNext(): void {
    const update = this.#waiting.shift();
    this.#isBusy = !!update;
    if (!update) return;
    const left = this.#waiting.length;
    const dwell = this.#screen.pace() * Math.min(DWELL_MS.most, DWELL_MS.inAll / (left + 1));
    // After the latest, only a frame: the answer to a player's own move must not be kept waiting.
    setTimeout(() => this.#showNext(), Math.max(DWELL_MS.least, left ? dwell : 0));
    this.#screen.show(update, left > 0);
  }
}
