import { RoomError } from '../../host/protocol/room-error.js';
import type { Judgement } from '../../engine/review/judge.js';
import type { Analysis, Move, View } from '../../engine/view.js';
import { isThirdParty, rulesetNamed } from '../rulesets.js';
import { JobQueue, TooSlow, type Job } from './job-queue.js';

/** Past this many, a hint is refused, so that no bot waits long behind them. A bot always gets its turn. */
const MOST_ANALYSES = 8;

/** Bots, hints and reviews are worked out from a view alone: on one thread for the package's games, and one for each `--game`. */
export class BotWorker {
  readonly #games: string[];
  readonly #seconds: number;
  readonly #queues = new Map<string, JobQueue>();

  /** `games` are the addresses of the modules that `--game` names, whose bots get `seconds` for a job. */
  constructor(games: string[], seconds: number) {
    this.#games = games;
    this.#seconds = seconds;
  }

  get jobs(): number {
    return [...this.#queues.values()].reduce((total, { jobs }) => total + jobs.size, 0);
  }

  choose(ruleset: string, view: View, bot: Job['bot'], signal: AbortSignal): Promise<Move> {
    return this.#queueFor(ruleset).run({ ruleset, view, bot }, signal) as Promise<Move>;
  }

  analyse(ruleset: string, view: View): Promise<Analysis[]> {
    return this.#ask({ ruleset, view }) as Promise<Analysis[]>;
  }

  judge(ruleset: string, view: View, move: Move): Promise<Judgement<View>> {
    return this.#ask({ ruleset, view, move }) as Promise<Judgement<View>>;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }

  async #ask(job: Job): Promise<unknown> {
    const queue = this.#queueFor(job.ruleset);
    if ([...queue.jobs].filter(({ bot }) => !bot).length >= MOST_ANALYSES) throw new RoomError('unavailable');
    return queue.run(job).catch((error) => {
      throw error instanceof TooSlow ? new RoomError('rules-failed', error.message) : error;
    });
  }

  #queueFor(ruleset: string): JobQueue {
    const name = isThirdParty(rulesetNamed(ruleset)) ? ruleset : '';
    if (!this.#queues.has(name))
      this.#queues.set(name, name ? new JobQueue(this.#games, this.#seconds) : new JobQueue([]));
    return this.#queues.get(name)!;
  }
}
