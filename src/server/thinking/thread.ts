/** What a `JobQueue` calls on its thread. */
import { analyse, chooseMove } from '../../engine/bots/bots.js';
import { judgeMove } from '../../engine/review/judge.js';
import { describeError } from '../describe-error.js';
import { addGamesOf, rulesetNamed } from '../rulesets.js';
import type { Outcome, Task } from './job-queue.js';

const loaded = new Set<string>();

export async function load(urls: string[]): Promise<void> {
  for (const url of urls) {
    if (!loaded.has(url)) await addGamesOf(url);
    loaded.add(url);
  }
}

export async function think({ ruleset: name, view, bot, move, port }: Task): Promise<Outcome> {
  const cancel = new AbortController();
  const { signal } = cancel;
  port.once('close', () => cancel.abort());
  const ruleset = rulesetNamed(name);
  try {
    if (move) return { answer: await judgeMove(ruleset, view, move, undefined, signal) };
    const work = bot ? chooseMove(ruleset, view, { ...bot, signal }) : analyse(ruleset, view, { signal });
    return { answer: await work };
  } catch (error) {
    // A copy of it would have lost its class and its code.
    return { error: describeError(error) };
  }
}
