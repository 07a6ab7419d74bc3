import { parseArgs } from 'node:util';
import { either, messageOf, quote } from '../engine/errors.js';
import { LIMITS, USUAL_LIMITS, type Limits } from './limits.js';

export const USAGE = `Usage: pipworks serve [options]

Runs rooms in which friends play online, and a page that offers every game.

  --port 8080           Or PORT. 0 takes any free port
  --host 127.0.0.1      0.0.0.0 lets other devices in
  --database rooms.db   Or DATABASE_URL. A file, or a postgres:// address
  --origin URL          A site whose pages may connect. Repeat it for more
  --game ./pig.js       A game made with pipworks/kit. Repeat it for more
  --trust-proxy         Believe X-Forwarded-For from another machine
  --limit NAME=NUMBER   Repeat it for more:
${Object.entries(LIMITS)
  .map(([name, { usual, of }]) => `      ${`${name}=${usual}`.padEnd(30)}${of}`)
  .join('\n')}`;

export interface ServeOptions {
  port: number;
  host: string;
  database: string;
  origins: string[];
  /** Modules made with the kit. */
  games: string[];
  trustsProxy: boolean;
  limits: Limits;
}

/** The command was given wrongly. */
export class UsageError extends Error {}

function wrong(flag: string, value: string, reason: string): never {
  throw new UsageError(`Cannot use ${flag} ${quote(value)}: ${reason}.`);
}

/** A page's address will do. A site named without a scheme is taken on both. */
function readOrigin(text: string): string[] {
  if (text === '*' || text === 'null') return [text];
  const addresses = text.includes('://') ? [text] : [`https://${text}`, `http://${text}`];
  return addresses.map((address) =>
    /^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)
      ? new URL(address).origin
      : wrong('--origin', text, 'it must be a site such as https://club.example, or * for any'),
  );
}

function readLimit(text: string): Partial<Limits> {
  const [name, figure = ''] = text.split('=');
  if (!Object.hasOwn(LIMITS, name)) wrong('--limit', text, `the limits are ${either(Object.keys(LIMITS))}`);
  const value = Number(figure);
  return value > 0 && value < 1e9 ? { [name]: value } : wrong('--limit', text, `it must be like ${name}=100`);
}

export const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  database: { type: 'string' },
  origin: { type: 'string', multiple: true },
  game: { type: 'string', multiple: true },
  limit: { type: 'string', multiple: true },
  'trust-proxy': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).split('. ')[0]}. See pipworks --help.`);
  }
}

/** `undefined` where only the usage is wanted. */
export function readArguments(args: string[], env: NodeJS.ProcessEnv): ServeOptions | undefined {
  const { values, positionals } = parse(args);
  if (values.help || !args.length || positionals[0] === 'help') return undefined;
  if (positionals.join(' ') !== 'serve')
    throw new UsageError(`The command is "serve", not ${quote(positionals.join(' '))}. See pipworks --help.`);
  const port = (values.port ?? (env.PORT || '8080')).trim();
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    wrong(values.port === undefined ? 'PORT' : '--port', port, 'it must be a whole number from 0 to 65535');
  for (const flag of ['host', 'database'] as const)
    if (values[flag] === '') wrong(`--${flag}`, '', 'it is blank');
  return {
    port: Number(port),
    host: values.host ?? '127.0.0.1',
    database: values.database ?? (env.DATABASE_URL || 'rooms.db'),
    origins: (values.origin ?? [])
      .flatMap((list) => list.split(/[\s,]+/).filter(Boolean))
      .flatMap(readOrigin),
    games: values.game ?? [],
    trustsProxy: !!values['trust-proxy'],
    limits: Object.assign({ ...USUAL_LIMITS }, ...(values.limit ?? []).map(readLimit)),
  };
}
