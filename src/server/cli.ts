#!/usr/bin/env node
/** The `pipworks` command. */
import { setFlagsFromString } from 'node:v8';
import { readArguments, USAGE, UsageError, type ServeOptions } from './arguments.js';
import { log } from './log.js';
import { serve } from './serve.js';
import { StoreError } from './stores/store.js';

/** Whatever was acknowledged is stored, so a stop that takes longer than this loses nothing by being cut short. */
const LONGEST_STOP_MS = 8000;

async function run(options: ServeOptions): Promise<void> {
  // Left alone, V8 collects a busy server's whole heap every few seconds, and each time every room stutters.
  setFlagsFromString('--heap-growing-percent=200');
  const { port, close } = await serve(options);
  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    log('stopping', { signal });
    setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
    await close();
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
  if (syscall === 'listen' || syscall === 'getaddrinfo')
    return `Cannot listen there (${message}). Check --host and --port.`;
  throw error;
}

try {
  const options = readArguments(process.argv.slice(2), process.env);
  if (options) await run(options);
  else console.log(USAGE);
} catch (error) {
  console.error(explain(error));
  process.exit(error instanceof UsageError ? 2 : 1);
}
