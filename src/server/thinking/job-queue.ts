import { Worker } from 'node:worker_threads';
import type { Level } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import { DescribedError, log } from '../log.js';

/** With a `bot` it asks for that one's move, and without for what each move is worth. */
export interface Job {
  ruleset: string;
  view: View;
  bot?: { level: Level; seed: string };
}

export type ToThread = Job | 'cancel';
export type FromThread = 'ready' | { answer: unknown } | { error: string };

/** How long a new thread may take to load its games. */
const START_SECONDS = 60;

export class TooSlow extends DescribedError {}

interface Waiting {
  job: Job;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** One thread, which does one job at a time. So when it hangs, that job is to blame, and the rest go to a new thread. */
export class JobQueue {
  readonly #games: string[];
  readonly #seconds?: number;
  #waiting: Waiting[] = [];
  #running?: Waiting;
  #thread?: Worker;
  #timer?: NodeJS.Timeout;

  /** `games` are the addresses of modules to load. A job may take `seconds`, if that is given. */
  constructor(games: string[], seconds?: number) {
    this.#games = games;
    this.#seconds = seconds;
  }

  get jobs(): Job[] {
    return [...(this.#running ? [this.#running] : []), ...this.#waiting].map(({ job }) => job);
  }

  run(job: Job, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const waiting = { job, resolve, reject };
      signal?.addEventListener('abort', () => this.#cancel(waiting, signal.reason));
      this.#waiting.push(waiting);
      this.#next();
    });
  }

  async close(): Promise<void> {
    this.#waiting = [];
    await this.#stop(new Error('The server is stopping.'));
  }

  #cancel(waiting: Waiting, reason: unknown): void {
    if (waiting === this.#running) this.#thread?.postMessage('cancel' satisfies ToThread);
    this.#waiting = this.#waiting.filter((other) => other !== waiting);
    waiting.reject(reason);
  }

  #next(): void {
    if (this.#running || !this.#waiting.length) return;
    this.#running = this.#waiting.shift()!;
    this.#allow(this.#thread ? 0 : START_SECONDS);
    this.#thread ??= this.#start();
    try {
      this.#thread.postMessage(this.#running.job satisfies ToThread);
    } catch (error) {
      // The view holds what cannot be copied, such as a function.
      this.#finish({ error });
    }
  }

  #finish(outcome: { answer: unknown } | { error: unknown }): void {
    clearTimeout(this.#timer);
    if ('error' in outcome) this.#running?.reject(outcome.error);
    else this.#running?.resolve(outcome.answer);
    this.#running = undefined;
    this.#next();
  }

  #hear(message: FromThread): void {
    if (message === 'ready') this.#allow(0);
    else this.#finish('error' in message ? { error: new DescribedError(message.error) } : message);
  }

  /** Sets the running job's time going. */
  #allow(extraSeconds: number): void {
    const seconds = this.#seconds;
    clearTimeout(this.#timer);
    if (!seconds) return;
    const giveUp = (): unknown => this.#stop(new TooSlow(`It did not answer within ${seconds} seconds.`));
    this.#timer = setTimeout(giveUp, 1000 * (seconds + extraSeconds));
  }

  async #stop(error: Error): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    this.#finish({ error });
    await thread?.terminate();
  }

  #start(): Worker {
    const thread = new Worker(new URL('./thread.js', import.meta.url), { workerData: this.#games });
    thread.on('message', (message: FromThread) => thread === this.#thread && this.#hear(message));
    thread.on('error', (error) => log('thinking-failed', { error }));
    thread.on('exit', () => thread === this.#thread && void this.#stop(new Error('The thread has ended.')));
    return thread;
  }
}
