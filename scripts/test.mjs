/** `npm test`: two lanes, so that tests which wait for a browser share the time with tests that compute. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Prints a script's output in one piece when it ends, and returns whether it passed. */
async function run(script) {
  console.log(`Started ${script}.`);
  const child = spawn('npm', ['run', script], { shell: process.platform === 'win32' });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  if (status !== 0) failed.push(script);
  return status === 0;
}

const failed = [];
const built = run('build');
const onceBuilt = async (script) => (await built) && run(script);
await Promise.all([
  onceBuilt('test:elements').then(() => onceBuilt('test:server')),
  run('test:node').then(() => onceBuilt('test:pages')),
]);

console.log(failed.length ? `Failed: ${failed.join(', ')}.` : 'All passed.');
process.exitCode = failed.length ? 1 : 0;
