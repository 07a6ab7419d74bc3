import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { GameModule } from '../game-modules.js';
import { hashOf } from '../secrets.js';
import type { Answer } from './answer.js';

const FOLDER = new URL('../../browser/', import.meta.url);

/** Only a path in this list is ever read. */
const PATHS = new Set(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(js|html)$/.test(name))
    .map((name) => `/${name.replaceAll('\\', '/')}`),
);

const files = new Map<string, Promise<{ whole: Buffer; zipped: Buffer; etag: string }>>();

async function load(path: string, own?: Buffer): Promise<{ whole: Buffer; zipped: Buffer; etag: string }> {
  const whole = own ?? (await readFile(new URL(`.${path}`, FOLDER)));
  return {
    whole,
    zipped: await promisify(gzip)(whole),
    etag: `W/"${hashOf(whole.toString()).slice(0, 16)}"`,
  };
}

/** One of the browser build's files or a `--game` module's, for a page on any site. */
export async function scriptAt(
  path: string,
  given: IncomingHttpHeaders,
  gameModules: GameModule[],
): Promise<Answer | undefined> {
  const own = gameModules.map((gameModule) => gameModule.files.get(path)).find(Boolean);
  if (!own && !PATHS.has(path)) return undefined;
  if (!files.has(path)) files.set(path, load(path, own));
  const { whole, zipped, etag } = await files.get(path)!;
  const headers = {
    'content-type': `text/${path.endsWith('.html') ? 'html' : 'javascript'}; charset=utf-8`,
    // A chunk's name changes with its contents.
    'cache-control': path.startsWith('/chunks/') ? 'max-age=31536000, immutable' : 'no-cache',
    'access-control-allow-origin': '*',
    vary: 'accept-encoding',
    etag,
  };
  if (given['if-none-match'] === etag) return { status: 304, headers };
  return given['accept-encoding']?.includes('gzip')
    ? { headers: { ...headers, 'content-encoding': 'gzip' }, body: zipped }
    : { headers, body: whole };
}
