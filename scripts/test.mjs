/** `npm test`, or `npm test -- STAGE…`, or `npm test -- all`: runs the stages' jobs side by side, and times them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { ALL, QUICK, STAGES, stagesFor } from './stages.mjs';

/** One more than the cores, as at any moment some test is waiting for a browser or a server. */
const LANES = availableParallelism() + 1;
/** A job that hangs is stopped, so that its output is seen. */
const LONGEST_JOB_MS = 30 * 60_000;

const secondsSince = (start) => (performance.now() - start) / 1000;
const asTime = (seconds) => `${seconds.toFixed(0).padStart(5)} s`;

/** The counts that Node's runner or Web Test Runner ends with. */
function countsIn(output) {
  const last = (pattern) => [...output.matchAll(pattern)].at(-1)?.[1];
  const passed = last(/ℹ pass (\d+)/g) ?? last(/(\d+) passed/g);
  const skipped = Number(last(/ℹ skipped (\d+)/g) ?? last(/(\d+) skipped/g));
  return passed ? ` (${passed} passed${skipped ? `, ${skipped} skipped` : ''})` : '';
}

async function run(job) {
  const { stage, name = stage.name, command } = job;
  const start = performance.now();
  const child = spawn(command[0], command.slice(1), {
    env: { ...process.env, ...stage.env?.() },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const chunks = [];
  const pipes = [child.stdout, child.stderr].map((pipe) => pipe.on('data', (chunk) => chunks.push(chunk)));
  const limit = setTimeout(() => {
    chunks.push(Buffer.from('\nIt did not end, and was stopped.\n'));
    child.kill();
    for (const pipe of pipes) pipe.destroy();
  }, LONGEST_JOB_MS);
  const [status] = await once(child, 'close');
  clearTimeout(limit);
  const output = Buffer.concat(chunks).toString();
  Object.assign(job, { name, seconds: secondsSince(start), state: status === 0 ? 'ok' : 'FAILED' });
  if (status !== 0 || process.env.TEST_VERBOSE) console.log(output);
  console.log(`${job.state.padEnd(6)} ${asTime(job.seconds)}  ${name}${countsIn(output)}`);
}

async function runAll(jobs) {
  const isReady = ({ state, stage }) =>
    state === 'not run' && jobs.every((job) => job.state === 'ok' || !stage.after.includes(job.stage.name));
  const running = new Set();
  for (;;) {
    for (const job of jobs.filter(isReady).slice(0, LANES - running.size)) {
      job.state = 'running';
      const work = run(job).then(() => running.delete(work));
      running.add(work);
    }
    if (!running.size) return;
    await Promise.race(running);
  }
}

function report(stages, jobs) {
  const rows = stages.map((stage) => {
    const own = jobs.filter((job) => job.stage === stage);
    const state = own.find((job) => job.state !== 'ok')?.state ?? 'ok';
    return { name: stage.name, state, seconds: own.reduce((sum, { seconds = 0 }) => sum + seconds, 0) };
  });
  console.log(`\nEach stage, with the time that it took up in the ${LANES} lanes:`);
  for (const { name, state, seconds } of rows.sort((a, b) => b.seconds - a.seconds))
    console.log(`${state.padEnd(7)}${asTime(seconds)}  ${name}`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => name !== 'all' && !Object.hasOwn(STAGES, name));
if (unknown) {
  console.error(`There is no stage "${unknown}". There are: all, ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}

const stages = stagesFor(asked.includes('all') ? ALL : asked.length ? asked : QUICK);
const jobs = stages.flatMap((stage) => stage.jobs.map((job) => ({ ...job, stage, state: 'not run' })));
console.log(`Running ${stages.map(({ name }) => name).join(', ')}.`);
await runAll(jobs);
report(stages, jobs);
const failed = jobs.filter(({ state }) => state === 'FAILED').map(({ name }) => name);
const outcome = failed.length ? `Failed: ${failed.join(', ')}` : 'All passed';
console.log(`\n${outcome}, in ${secondsSince(0).toFixed(0)} s.`);
process.exitCode = failed.length ? 1 : 0;
