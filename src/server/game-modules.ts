import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { either, messageOf, quote } from '../engine/errors.js';
import { UsageError } from './arguments.js';
import { quoteSafely } from './passwords.js';
import { addGamesOf, type Table } from './rulesets.js';

/** A module that `--game` names. */
export interface GameModule {
  url: string;
  tables: Table[];
  /** Where pages find it. */
  script: string;
  /** It and the files that it imports, as they were at the start, by the path that each is served at. */
  files: Map<string, Buffer>;
}

/** The server's pages find all of these in `kit.js`. */
export const MAPPED = ['pipworks/kit', 'lit', 'xstate'];

const STATIC_IMPORT =
  /^(?:import|export)\b(?:(?:(?!^(?:import|export)\b)[\w\s{},*$])*\bfrom)?\s*['"]([^'"]+)['"]/gm;
const OWN_IMPORT = /\b(?:from|import)\s*(?:\(\s*)?['"](\.{1,2}\/[^'"]+\.m?js)['"]/g;

function gather(path: string, found = new Map<string, Buffer>()): Map<string, Buffer> {
  if (found.has(path) || !existsSync(path)) return found;
  const text = readFileSync(path, 'utf8');
  found.set(path, Buffer.from(text));
  for (const [, name] of text.matchAll(STATIC_IMPORT)) {
    if (!/^\..*\.m?js$/.test(name) && !MAPPED.includes(name))
      throw new Error(
        `its page could not import ${quote(name)}. It may import ${either([...MAPPED, 'scripts of its own'])}; bundle any other in`,
      );
  }
  for (const [, name] of text.matchAll(OWN_IMPORT)) gather(resolve(dirname(path), name), found);
  return found;
}

function explain(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  const message = messageOf(error).replace(/\.$/, '');
  if (code === 'ERR_MODULE_NOT_FOUND' && message.includes('package'))
    return `${message}. Run "npm install pipworks lit xstate" in its folder`;
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION') return 'it must be JavaScript, so compile it first';
  return message.includes('outside a module')
    ? 'it must be a module: set "type": "module" in package.json'
    : message;
}

async function load(given: string, index: number): Promise<GameModule> {
  const path = resolve(given);
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error('there is no such file');
  const url = pathToFileURL(path).href;
  const tables = await addGamesOf(url);
  // Without a table it has no page, and so nothing of it is served.
  const files = [...(tables.length ? gather(path) : [])];
  let root = dirname(path);
  while (files.some(([file]) => relative(root, file).startsWith(`..${sep}`))) root = dirname(root);
  const served = (file: string): string =>
    encodeURI(`games/${index}/${relative(root, file).replaceAll(sep, '/')}`);
  return {
    url,
    tables,
    script: served(path),
    files: new Map(files.map(([file, text]) => [`/${served(file)}`, text])),
  };
}

export async function loadGameModules(paths: string[]): Promise<GameModule[]> {
  const gameModules: GameModule[] = [];
  for (const path of new Set(paths)) {
    const refuse = (error: unknown): never => {
      throw new UsageError(`Cannot use --game ${quoteSafely(path)}: ${explain(error)}.`);
    };
    gameModules.push(await load(path, gameModules.length).catch(refuse));
  }
  return gameModules;
}
