import { Worker } from 'node:worker_threads';
import { RoomError } from '../../connect/remote/room-error.js';
import type { Analysis, Move, View } from '../../engine/view.js';
import { log } from '../log.js';

/** With a `seed` it asks for a hard bot's move, and without one for what each move is worth. */
export interface Job {
  id: number;
  ruleset: string;
  view: View;
  seed?: string;
}

export type ToThread = Job | { id: number; isCancelled: true };
export type FromThread = { id: number; answer?: unknown };

/** Past these, a bot plays its medium move and a hint is refused, so that nobody waits long. Bots have the larger share. */
const MOST_JOBS = { bot: 24, analysis: 8 };

/** Hard bots, hints and reviews are worked out on a thread of their own, from a view alone. */
export class Thinker {
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #thread?: Worker;
  #count = 0;

  /** `games` are the addresses of the modules that `--game` names. */
  constructor(private readonly games: string[]) {}

  get jobs(): number {
    return this.#waiting.size;
  }

  choose(ruleset: string, view: View, seed: string, signal: AbortSignal): Promise<Move> {
    return this.#run({ ruleset, view, seed }, MOST_JOBS.bot, signal) as Promise<Move>;
  }

  analyse(ruleset: string, view: View, signal?: AbortSignal): Promise<Analysis[]> {
    return this.#run({ ruleset, view }, MOST_JOBS.analysis, signal) as Promise<Analysis[]>;
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  async #run(job: Omit<Job, 'id'>, most: number, signal?: AbortSignal): Promise<unknown> {
    if (this.jobs >= most || signal?.aborted) throw new RoomError('unavailable');
    this.#thread ??= this.#start();
    const thread = this.#thread;
    const id = this.#count++;
    const cancel = (): void => thread.postMessage({ id, isCancelled: true } satisfies ToThread);
    signal?.addEventListener('abort', cancel);
    const answer = await new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      thread.postMessage({ ...job, id } satisfies ToThread);
    });
    signal?.removeEventListener('abort', cancel);
    this.#waiting.delete(id);
    if (!answer) throw new RoomError('unavailable');
    return answer;
  }

  #start(): Worker {
    const thread = new Worker(new URL('./thread.js', import.meta.url), { workerData: this.games });
    thread.on('message', ({ id, answer }: FromThread) => this.#waiting.get(id)?.(answer));
    thread.on('error', (error) => log('thinking-failed', { error }));
    thread.on('exit', () => {
      this.#thread = undefined;
      for (const resolve of this.#waiting.values()) resolve(undefined);
    });
    return thread;
  }
}
