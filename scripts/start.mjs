/** `npm start`: serves the app, with the flags of `pipworks serve`, and opens it in a browser. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import open from 'open';

const server = spawn(process.execPath, ['dist/server/cli.js', 'serve', ...process.argv.slice(2)], {
  stdio: ['inherit', 'pipe', 'inherit'],
});

createInterface(server.stdout).on('line', (line) => {
  console.log(line);
  const address = /^Listening on (\S+)/.exec(line)?.[1].replace(/0\.0\.0\.0|\[::\]/, 'localhost');
  if (address) open(address).catch(() => console.log('Open that address in your browser.'));
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
server.on('exit', (status) => process.exit(status ?? 1));
