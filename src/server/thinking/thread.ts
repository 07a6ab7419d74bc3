/** The thinker's thread. Its jobs take turns, in slices. */
import { parentPort, workerData } from 'node:worker_threads';
import { analyse, chooseMove } from '../../engine/bots.js';
import { addGamesOf, rulesetNamed } from '../rulesets.js';
import type { FromThread, Job, ToThread } from './thinker.js';

for (const url of workerData as string[]) await addGamesOf(url);

const running = new Map<number, AbortController>();

async function run({ id, ruleset: name, view, seed }: Job): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const ruleset = rulesetNamed(name);
  running.set(id, controller);
  const work = seed
    ? chooseMove(ruleset, view, { level: 'hard', seed, signal })
    : analyse(ruleset, view, { signal });
  const answer = await work.catch(() => undefined);
  running.delete(id);
  parentPort!.postMessage({ id, answer } satisfies FromThread);
}

parentPort!.on('message', (message: ToThread) => {
  if ('isCancelled' in message) running.get(message.id)?.abort();
  else void run(message);
});
