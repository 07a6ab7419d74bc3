import { parseArgs } from 'node:util';
import { either, messageOf, quote } from '../engine/errors.js';
import { LIMITS, USUAL_LIMITS, type Limits } from './limits.js';
import { isSubnet, type AddressRules } from './sockets/addresses.js';

export const USAGE = `Usage: pipworks serve [options]

Runs rooms in which friends play online, and a page that offers every game.

  --port 8080           Or PORT. 0 takes any free port
  --host 127.0.0.1      0.0.0.0 lets other devices in
  --database rooms.db   Or DATABASE_URL. A file, or a postgres:// address
  --origin URL          A site whose pages may connect. Repeat it for more
  --game ./pig.js       A game made with pipworks/kit. Repeat it for more
  --trust-proxy         Believe X-Forwarded-For from another machine
  --proxy ADDRESS       Believe it from this address or subnet. Repeat it for more
  --exempt ADDRESS      No limits by address for this address or subnet, or loopback
  --metrics             Serve /metrics to all who can reach the server
  --limit NAME=NUMBER   Repeat it for more:
${Object.entries(LIMITS)
  .map(([name, { usual, of }]) => `      ${`${name}=${usual}`.padEnd(30)}${of}`)
  .join('\n')}`;

export interface ServeOptions extends AddressRules {
  port: number;
  host: string;
  database: string;
  origins: string[];
  /** Modules made with the kit. */
  games: string[];
  servesMetrics: boolean;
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

function readSubnet(flag: string, text: string): string {
  return isSubnet(text) ? text : wrong(flag, text, 'it must be like 192.0.2.7 or 10.0.0.0/8, or be loopback');
}

const itemsOf = (lists: string[] = []): string[] =>
  lists.flatMap((list) => list.split(/[\s,]+/).filter(Boolean));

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
  proxy: { type: 'string', multiple: true },
  exempt: { type: 'string', multiple: true },
  metrics: { type: 'boolean' },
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
    origins: itemsOf(values.origin).flatMap(readOrigin),
    games: values.game ?? [],
    trustsProxy: !!values['trust-proxy'],
    proxies: itemsOf(values.proxy).map((text) => readSubnet('--proxy', text)),
    exempt: itemsOf(values.exempt).map((text) => readSubnet('--exempt', text)),
    servesMetrics: !!values.metrics,
    limits: Object.assign({ ...USUAL_LIMITS }, ...(values.limit ?? []).map(readLimit)),
  };
}
