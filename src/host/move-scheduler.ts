import type { MoveOf, View } from '../engine/view.js';
import type { Clock } from './clock.js';
import type { Step } from './due.js';
import type { Deadline } from './protocol/game.js';
import type { Automatic } from './state.js';

/** Thinking waits this long, so that the tap that led to it is painted first. */
const HEAD_START_MS = 60;

/** One for all, as making an error takes about as long as making a move. */
const OVERTAKEN = new DOMException('The game has moved on.', 'AbortError');

type Running<V extends View> = Step<V> & { at: number; controller: AbortController };

/** Takes one automatic step at a time, when it is due. */
export class MoveScheduler<V extends View> {
  readonly #clock: Clock;
  readonly #play: (move: MoveOf<V>, by: Automatic) => void;
  #running?: Running<V>;

  constructor(clock: Clock, play: (move: MoveOf<V>, by: Automatic) => void) {
    this.#clock = clock;
    this.#play = play;
  }

  get deadline(): Deadline | undefined {
    const running = this.#running;
    return running?.by === 'timeout' ? { at: running.at, ms: running.ms } : undefined;
  }

  /** Sets what is due in the present position. If that is what is already under way, it keeps its time. */
  schedule(step: Step<V> | undefined): void {
    const running = this.#running;
    if (step?.by === running?.by && step?.ms === running?.ms) return;
    this.cancel();
    if (!step) return;
    this.#running = { ...step, at: this.#clock.now() + step.ms, controller: new AbortController() };
    void this.#run(this.#running);
  }

  cancel(): void {
    this.#running?.controller.abort(OVERTAKEN);
    this.#running = undefined;
  }

  async #run({ by, ms, choose, at, controller: { signal } }: Running<V>): Promise<void> {
    const clock = this.#clock;
    try {
      await clock.wait(Math.min(ms, HEAD_START_MS), signal);
      signal.throwIfAborted();
      const move = await choose(signal);
      signal.throwIfAborted();
      if (ms > 0) await clock.wait(at - clock.now(), signal);
      if (!signal.aborted) this.#play(move, by);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
