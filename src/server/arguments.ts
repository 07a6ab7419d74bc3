import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { either, messageOf, quote } from '../engine/errors.js';
import { LIMITS, USUAL_LIMITS, type Limits } from './limits.js';
import { mayHoldPassword, quoteSafely } from './passwords.js';
import { isSubnet, type AddressRules } from './sockets/addresses.js';

export const USAGE = `Usage: pipworks serve [options]
       pipworks backup FILE [--database rooms.db]

serve runs rooms in which friends play online, and a page that offers every game.
backup copies the rooms to a new, private file, even while a server runs.

  --port 8080           Or PORT. 0 takes any free port
  --host 127.0.0.1      0.0.0.0 lets other devices in
  --database rooms.db   Or DATABASE_URL. A file, or a postgres:// address
  --origin URL          A site whose pages may connect. Repeat it for more
  --game ./pig.js       A game made with pipworks/kit. Repeat it for more
  --trust-proxy         Believe X-Forwarded-For from another machine
  --proxy ADDRESS       Believe it from this address or subnet. Repeat it for more
  --exempt ADDRESS      No limits by address for this address or subnet, or loopback
  --push-service URL    A push service to send to, beside the browsers' own
  --metrics             Serve /metrics to all who can reach the server
  --limit NAME=NUMBER   Repeat it for more:
${Object.entries(LIMITS)
  .map(([name, { usual, of }]) => `      ${`${name}=${usual < Infinity ? usual : '(none)'}`.padEnd(30)}${of}`)
  .join('\n')}`;

export interface ServeOptions extends AddressRules {
  port: number;
  host: string;
  database: string;
  origins: string[];
  /** Origins, beside those of the browsers' own services. */
  pushServices: string[];
  /** Modules made with the kit. */
  games: string[];
  servesMetrics: boolean;
  limits: Limits;
}

export type Command =
  { type: 'help' } | { type: 'backup'; database: string; file: string } | ({ type: 'serve' } & ServeOptions);

/** The command was given wrongly. */
export class UsageError extends Error {}

function wrong(flag: string, value: string, reason: string): never {
  throw new UsageError(`Cannot use ${flag} ${quoteSafely(value)}: ${reason}.`);
}

function misused(reason: string): never {
  throw new UsageError(`${reason}. See pipworks --help.`);
}

/** Each of `lists` may have several items. One that cannot be read is quoted alone, unless it may be part of a password. */
function readItems(
  flag: string,
  lists: string[] = [],
  read: (text: string) => string[] | undefined,
  reason: string,
): string[] {
  return lists.flatMap((list) =>
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .flatMap((text) => read(text) ?? wrong(flag, mayHoldPassword(list) ? list : text, reason)),
  );
}

/** A page's address will do. A site named without a scheme is taken on both. */
function readOrigin(text: string): string[] | undefined {
  if (text === '*' || text === 'null') return [text];
  const addresses = text.includes('://') ? [text] : [`https://${text}`, `http://${text}`];
  const isSite = (address: string): boolean => /^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address);
  return addresses.every(isSite) ? addresses.map((address) => new URL(address).origin) : undefined;
}

function readSubnets(flag: string, lists?: string[]): string[] {
  const read = (text: string): string[] | undefined => (isSubnet(text) ? [text] : undefined);
  return readItems(flag, lists, read, 'it must be like 192.0.2.7 or 10.0.0.0/8, or be loopback');
}

/** Anything else would be sent to a name server, and might be a password. */
function readHost(given: string): string {
  const host = given.trim().replace(/^\[(.*)\]$/, '$1');
  if (isIP(host) || /^[\w.-]+$/.test(host)) return host;
  return wrong('--host', given, 'it must be an address of this machine, such as 0.0.0.0, without a port');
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
  proxy: { type: 'string', multiple: true },
  exempt: { type: 'string', multiple: true },
  'push-service': { type: 'string', multiple: true },
  metrics: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true; tokens: true }>>;

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true, tokens: true });
  } catch (error) {
    // An unknown flag is quoted whole, with any value that has stuck to it.
    const [, flag, rest] = /^Unknown option '([\w-]*)(.)/s.exec(messageOf(error)) ?? [];
    if (flag && rest !== "'")
      misused(`Cannot read ${flag}…: a flag and its value are two arguments, or are joined by =`);
    return misused(flag ? `There is no flag ${flag}` : messageOf(error).split(/\.\s/)[0]);
  }
}

/** A stray word is told by its place, as it may be the rest of a password that has a space in it. */
function refuseWordsPast(count: number, { tokens }: Parsed): void {
  const stray = tokens.filter(({ kind }) => kind === 'positional')[count];
  if (!stray) return;
  const before = tokens[tokens.indexOf(stray) - 1];
  if (before.kind !== 'option')
    misused(`Argument ${stray.index + 1} has no flag, such as --database, before it`);
  if (before.value === undefined) misused(`${before.rawName} takes no value`);
  misused(`${before.rawName} takes one value. Put quotes around one that has spaces`);
}

function readServe({ values }: Parsed, env: NodeJS.ProcessEnv): Omit<ServeOptions, 'database'> {
  const port = (values.port ?? (env.PORT || '8080')).trim();
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    wrong(values.port === undefined ? 'PORT' : '--port', port, 'it must be a whole number from 0 to 65535');
  return {
    port: Number(port),
    host: readHost(values.host ?? '127.0.0.1'),
    origins: readItems(
      '--origin',
      values.origin,
      readOrigin,
      'it must be a site such as https://club.example, or * for any',
    ),
    pushServices: readItems(
      '--push-service',
      values['push-service'],
      (text) => (text.includes('://') ? readOrigin(text) : undefined),
      'it must be like https://push.example',
    ),
    games: values.game ?? [],
    trustsProxy: !!values['trust-proxy'],
    proxies: readSubnets('--proxy', values.proxy),
    exempt: readSubnets('--exempt', values.exempt),
    servesMetrics: !!values.metrics,
    limits: Object.assign({ ...USUAL_LIMITS }, ...(values.limit ?? []).map(readLimit)),
  };
}

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Command {
  const parsed = parse(args);
  const { values, positionals } = parsed;
  const [type, file] = positionals;
  if (values.help || !args.length || type === 'help') return { type: 'help' };
  if (type !== 'serve' && type !== 'backup') {
    const isWord = type === args[0] && /^[a-z-]+$/i.test(type);
    misused(`The command is "serve" or "backup"${isWord ? `, not ${quote(type)}` : ''}`);
  }
  refuseWordsPast(type === 'serve' ? 1 : 2, parsed);
  if (values.database === '') wrong('--database', '', 'it is blank');
  const database = values.database ?? (env.DATABASE_URL || 'rooms.db');
  if (type === 'serve') return { type, database, ...readServe(parsed, env) };
  const other = Object.keys(values).find((flag) => flag !== 'database');
  if (other) misused(`backup takes only --database, not --${other}`);
  if (!file) misused('Name the file to write, as in: pipworks backup backup.db');
  return { type, database, file };
}
