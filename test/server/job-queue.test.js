import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createGame } from 'pipworks/engine';
import { JobQueue, TooSlow } from '../../dist/server/thinking/job-queue.js';
import { raceGame } from './race-game.js';

const [HANGS, EXITS] = [75, 76];
const { href } = pathToFileURL(
  raceGame({
    bot: `while (options.length === ${HANGS}); if (options.length === ${EXITS}) process.exit();`,
  }),
);
const { race } = await import(href);

const jobOf = (length) => ({
  ruleset: 'race',
  view: createGame(race, { length }).view(0),
  bot: { level: 'medium', seed: 'bots' },
});

test('a job that hangs, ends its thread, cannot be sent or is cancelled takes none of the others with it', async (t) => {
  const queue = new JobQueue([href], 0.5);
  t.after(() => queue.close());
  const cancel = new AbortController();
  const outcomes = Promise.allSettled([
    queue.run(jobOf(HANGS)),
    queue.run(jobOf(EXITS)),
    queue.run({ ...jobOf(10), view: () => {} }),
    queue.run(jobOf(HANGS), cancel.signal),
    queue.run(jobOf(10)),
  ]);
  cancel.abort();
  const [hung, exited, unsent, cancelled, last] = await outcomes;
  assert.ok(hung.reason instanceof TooSlow);
  assert.match(exited.reason.message, /exited/);
  assert.deepEqual([unsent.reason.name, cancelled.reason], ['DataCloneError', cancel.signal.reason]);
  assert.deepEqual([last.value, queue.jobs.size], [{ type: 'step', by: 2 }, 0]);
});
