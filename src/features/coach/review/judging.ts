import type { Send } from '../../../connect/connection.js';
import type { View } from '../../../engine/view.js';
import { systemClock } from '../../../host/clock.js';
import type { Choice, Mistake } from '../../../host/protocol/game.js';

/** A server takes 50 requests a second, and may judge dice faster than that. */
const BETWEEN_QUESTIONS_MS = 25;

/** A drawing takes a phone about as long as a choice does, so not every choice gets one. */
const BETWEEN_DRAWINGS_MS = 400;

export interface Graded<V extends View> extends Choice<V> {
  mistake?: Mistake<V>;
}

interface Listener {
  onChange(): void;
  onEnd(): void;
  onFailure(): void;
}

/** Has the host judge a finished game's choices, one by one. It can be stopped, and goes on from where it was. */
export class Judging<V extends View> {
  readonly choices: Graded<V>[] = [];
  /** How many of the game's moves have been gone through. */
  reached = 0;
  isDone = false;
  /** Whether some choices were left out, as their hands were never shown. */
  hasSkipped = false;

  readonly #send: Send<V>;
  readonly #version: number;
  readonly #listener: Listener;
  #running?: AbortController;

  constructor(send: Send<V>, version: number, listener: Listener) {
    this.#send = send;
    this.#version = version;
    this.#listener = listener;
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  choiceAt(index: number): Graded<V> | undefined {
    return this.choices.find((choice) => choice.index === index);
  }

  async start(isRemote: boolean): Promise<void> {
    if (this.isDone || this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    let drawnAt = systemClock.now();
    while (!this.isDone) {
      const question = { type: 'judge', version: this.#version, from: this.reached, isForAll: true } as const;
      const [reply] = await Promise.all([
        this.#send(question, signal),
        isRemote && systemClock.wait(BETWEEN_QUESTIONS_MS, signal).catch(() => undefined),
      ]);
      if (signal.aborted) return;
      if (!reply.ok) {
        if (reply.code === 'unavailable') this.#listener.onFailure();
        return this.stop();
      }
      const { index, choice, mistake, hasSkipped } = reply.answer;
      if (choice) this.choices.push({ ...choice, mistake });
      this.hasSkipped ||= !!hasSkipped;
      this.isDone = index === undefined;
      if (index !== undefined) this.reached = index + 1;
      if (systemClock.now() - drawnAt < BETWEEN_DRAWINGS_MS) continue;
      drawnAt = systemClock.now();
      this.#listener.onChange();
    }
    this.#running = undefined;
    this.#listener.onChange();
    this.#listener.onEnd();
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#listener.onChange();
  }
}
