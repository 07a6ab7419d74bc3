/** A job queue's thread. It works in slices, and so hears when a job is cancelled. */
import { parentPort, workerData } from 'node:worker_threads';
import { analyse, chooseMove } from '../../engine/bots/bots.js';
import { describe } from '../log.js';
import { addGamesOf, rulesetNamed } from '../rulesets.js';
import type { FromThread, Job, ToThread } from './job-queue.js';

for (const url of workerData as string[]) await addGamesOf(url);

const tell = (message: FromThread): void => parentPort!.postMessage(message);
let running = new AbortController();

async function run({ ruleset: name, view, bot }: Job): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  const ruleset = rulesetNamed(name);
  try {
    const work = bot ? chooseMove(ruleset, view, { ...bot, signal }) : analyse(ruleset, view, { signal });
    tell({ answer: await work });
  } catch (thrown) {
    tell({ error: describe(thrown) });
  }
}

parentPort!.on('message', (message: ToThread) =>
  message === 'cancel' ? running.abort() : void run(message),
);
tell('ready');
