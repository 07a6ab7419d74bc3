import type { MoveOf, View } from '../engine/view.js';
import type { AutomaticMove } from './automatic-move.js';
import type { Clock } from './clock.js';
import type { Deadline } from './protocol.js';

/** Thinking waits this long, so that the tap that led to it is painted first. */
const HEAD_START_MS = 60;

/** Makes one automatic move at a time, when it is due. */
export class MoveScheduler<V extends View> {
  readonly #clock: Clock;
  readonly #play: (move: MoveOf<V>, timedOut: boolean) => void;
  #running?: { move: AutomaticMove<V>; due: number; controller: AbortController };

  constructor(clock: Clock, play: (move: MoveOf<V>, timedOut: boolean) => void) {
    this.#clock = clock;
    this.#play = play;
  }

  get deadline(): Deadline | undefined {
    const running = this.#running;
    return running?.move.kind === 'timeout' ? { at: running.due, ms: running.move.pause } : undefined;
  }

  /** Sets what is due in the present position. If that is what is already under way, it keeps its time. */
  schedule(move: AutomaticMove<V> | undefined): void {
    const running = this.#running?.move;
    if (move?.kind === running?.kind && move?.pause === running?.pause) return;
    this.cancel();
    if (!move) return;
    const due = this.#clock.now() + move.pause;
    const controller = new AbortController();
    this.#running = { move, due, controller };
    void this.#run(move, due, controller.signal);
  }

  cancel(): void {
    this.#running?.controller.abort();
    this.#running = undefined;
  }

  async #run({ kind, pause, choose }: AutomaticMove<V>, due: number, signal: AbortSignal): Promise<void> {
    const clock = this.#clock;
    let move: MoveOf<V>;
    try {
      await clock.wait(Math.min(pause, HEAD_START_MS), signal);
      signal.throwIfAborted();
      move = await choose(signal);
      signal.throwIfAborted();
      if (pause > 0) await clock.wait(due - clock.now(), signal);
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    this.#play(move, kind === 'timeout');
  }
}
