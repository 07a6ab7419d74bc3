#!/usr/bin/env node
/** The `pipworks` command. */
import { setFlagsFromString } from 'node:v8';
import { readArguments, USAGE, UsageError, type ServeOptions } from './arguments.js';
import { log } from './log.js';
import { serve } from './serve.js';
import { backUp } from './stores/backup.js';
import { StoreError } from './stores/store-error.js';

/** Whatever was acknowledged is stored, so a stop that takes longer than this loses nothing by being cut short. */
const LONGEST_STOP_MS = 8000;

async function run(options: ServeOptions): Promise<void> {
  // Left alone, V8 collects a busy server's whole heap every few seconds, and each time every room stutters.
  setFlagsFromString('--heap-growing-percent=200');
  const { port, metrics, close } = await serve(options);
  // A rejection that nobody handles comes here too. Each room follows from its stored log, so the rest can play on.
  process.on('uncaughtException', (error) => {
    metrics.count('errors_total');
    log('unexpected-error', { error });
  });
  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    log('stopping', { signal });
    setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
    await close().catch((error) => {
      log('stop-failed', { error });
      process.exit(1);
    });
    log('stopped');
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  const { host } = options;
  console.log(`Listening on http://${host.includes(':') ? `[${host}]` : host}:${port}`);
  if (host === '127.0.0.1')
    console.log('Only this machine can reach it. For phones on your network, add --host 0.0.0.0');
}

function explain(error: unknown): string {
  if (error instanceof UsageError || error instanceof StoreError) return error.message;
  const { code, syscall, port, message } = error as NodeJS.ErrnoException & { port?: number };
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES' && syscall === 'listen')
    return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
    return 'Cannot listen there: --host is not an address of this machine. 0.0.0.0 stands for all of them.';
  if (syscall === 'listen') return `Cannot listen there (${message}). Check --host and --port.`;
  throw error;
}

// Output that is closed, or on a full disk, is no reason to end anybody's game.
for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);

try {
  const command = readArguments(process.argv.slice(2), process.env);
  if (command.type === 'serve') await run(command);
  else if (command.type === 'help') console.log(USAGE);
  else console.log(`Backed up ${backUp(command.database, command.file)} to ${command.file}`);
} catch (error) {
  console.error(explain(error));
  process.exit(error instanceof UsageError ? 2 : 1);
}
