import { MessageChannel, type MessagePort } from 'node:worker_threads';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import type { Level } from '../../engine/seats.js';
import type { Move, View } from '../../engine/view.js';
import { DescribedError } from '../describe-error.js';
import { log } from '../log.js';

/** With a `bot` it asks for that one's move, with a `move` for its grade, and with neither for what each move is worth. */
export interface Job {
  ruleset: string;
  view: View;
  bot?: { level: Level; seed: string };
  move?: Move;
}

/** Closing the other end of `port` cancels the job. Piscina's own way would end the thread. */
export type Task = Job & { port: MessagePort };
export type Outcome = { answer: unknown } | { error: string };

/** How long a new thread may take to load its games. */
const START_SECONDS = 60;

export class TooSlow extends DescribedError {}

/** One thread, which does one job at a time. So when it hangs, that job is to blame, and the rest go to a new thread. */
export class JobQueue {
  readonly jobs = new Set<Job>();

  readonly #games: string[];
  readonly #seconds?: number;
  /** Jobs wait here and not in the pool, so that waiting takes none of their time. */
  readonly #inTurn = pLimit({ concurrency: 1, rejectOnClear: true });
  readonly #pool = new Piscina({
    filename: new URL('./thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: Infinity,
    atomics: 'disabled',
  }).on('error', (error) => log('thinking-failed', { error }));

  /** `games` are the addresses of modules to load. A job may take `seconds`, if that is given. */
  constructor(games: string[], seconds?: number) {
    this.#games = games;
    this.#seconds = seconds;
  }

  async run(job: Job, signal?: AbortSignal): Promise<unknown> {
    this.jobs.add(job);
    const outcome = await this.#inTurn(() => this.#think(job, signal)).finally(() => this.jobs.delete(job));
    signal?.throwIfAborted();
    if ('error' in outcome) throw new DescribedError(outcome.error);
    return outcome.answer;
  }

  close(): Promise<void> {
    this.#inTurn.clearQueue();
    return this.#pool.destroy();
  }

  async #think(job: Job, signal?: AbortSignal): Promise<Outcome> {
    await this.#call('load', this.#games, START_SECONDS);
    signal?.throwIfAborted();
    const { port1, port2: port } = new MessageChannel();
    const cancel = (): void => port1.close();
    signal?.addEventListener('abort', cancel);
    return this.#call('think', { ...job, port } satisfies Task, this.#seconds, [port]).finally(cancel);
  }

  #call(name: string, task: unknown, seconds?: number, transferList?: MessagePort[]): Promise<Outcome> {
    const signal = seconds ? AbortSignal.timeout(Math.ceil(1000 * seconds)) : undefined;
    return this.#pool.run(task, { name, signal, transferList }).catch((error) => {
      throw signal?.aborted ? new TooSlow(`It did not answer within ${seconds} seconds.`) : error;
    });
  }
}
