import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { mayHoldPassword, namesPassword } from '../passwords.js';
import { StoreError } from './store-error.js';

/** Where the rooms are kept. A path is absolute, so that SQLite cannot take it for an address, or it is `:memory:`. */
export type Location = { type: 'file'; path: string } | { type: 'postgres'; address: string };

const MEMORY = ':memory:';
const EXAMPLE = 'postgres://USER:PASSWORD@HOST:5432/DATABASE';

/** What comes along from an env file, or from a host's dashboard. */
const WRAPPING = /^(?:(?:export\s+)?DATABASE_URL\s*=|psql\s)?[\s"'`‘’“”]*/;
const QUOTED = /^["'`‘“](.*)["'`’”]$/s;
const POSTGRES = /^(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?:\/\//i;
const SCHEME = /^[a-z][a-z\d+.-]+:/i;
const PLAIN_PATH = /^(\.{0,2}[\\/](?!\/)|[a-z]:[\\/])/i;

/** No reason repeats what was given, as that may hold a password. */
function refuse(reason: string): never {
  throw new StoreError(`Cannot use that database: ${reason}.`);
}

/** A password that is not where pg looks for it is taken for a host's or a database's name, which errors repeat. */
function readPostgres(address: string): Location {
  // As pg does, for a socket whose folder is in the query.
  const whole = address.replace(/^([^/]*\/\/[^/]*@)\//, '$1localhost/');
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || [url.pathname, url.hash, ...url.searchParams.keys()].join().includes('@'))
    refuse(`write it as ${EXAMPLE}. In a password, write / as %2F, ? as %3F and # as %23`);
  url.searchParams.delete('password');
  const parts = [url.username, url.host, url.pathname, ...url.searchParams.values()];
  if (parts.some((part) => namesPassword(part.replace(/%3D/gi, '=').replaceAll('%20', ' '))))
    refuse(`its password is out of place. Write it as ${EXAMPLE}`);
  return { type: 'postgres', address };
}

function readFileAddress(address: string): string {
  if (address === `file:${MEMORY}`) return MEMORY;
  try {
    const url = new URL(address, pathToFileURL('./'));
    if (!url.search && !namesPassword(address)) return fileURLToPath(url);
  } catch {
    // It names a host, or is no address at all.
  }
  return refuse('give the file’s path alone, such as rooms.db');
}

/** False for what is more likely an address or a list of settings. `./` before any name makes it a file's. */
export function isPath(text: string): boolean {
  if (namesPassword(text) || text.includes('://')) return false;
  return PLAIN_PATH.test(text) || !(SCHEME.test(text) || text.includes('=') || mayHoldPassword(text));
}

/** Reads `--database` as people write it. It makes no file and no connection. */
export function readLocation(given: string): Location {
  const line = given.trim();
  const [wrapping] = WRAPPING.exec(line)!;
  const unwrapped = line.slice(wrapping.length);
  if (POSTGRES.test(unwrapped)) {
    const address = /["'`‘“]/.test(wrapping) ? unwrapped.replace(/\s?["'`’”]{1,2};?$/, '') : unwrapped;
    return readPostgres(address.replace(POSTGRES, 'postgres://'));
  }
  const text = (QUOTED.exec(line)?.[1] ?? line).trim();
  if (!text) refuse('it is blank');
  if (text === MEMORY) return { type: 'file', path: MEMORY };
  if (/^file:/i.test(text)) return { type: 'file', path: readFileAddress(text) };
  // A file that has the quotes or spaces in its name is not passed over for an empty one.
  if (isPath(text)) return { type: 'file', path: resolve(existsSync(given) ? given : text) };
  const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(text)?.[1];
  return refuse(
    `it is ${scheme ? `a ${scheme}:// address` : 'not a plain address or path'}. For PostgreSQL, write ${EXAMPLE}; for a file, a path such as ./rooms.db`,
  );
}
