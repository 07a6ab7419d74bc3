import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { GameModule } from '../game-modules.js';

const FOLDER = fileURLToPath(new URL('../../browser', import.meta.url));

const withoutVersion = (path: string): string => path.replace(/^\/v\/[\da-f]+(?=\/)/, '');

/** A chunk's name changes with its contents. */
const isChunk = (path: string): boolean => /^\/?chunks[\\/]/.test(path);

/**
 * A path such as `/v/0123456789ab/`, under which every file is served too, and which changes when any of them does. A query
 * would not do: a relative import drops it, so a module that a chunk imports back would run twice.
 */
export function versionedBase(gameModules: GameModule[]): string {
  const hash = createHash('sha256').update(JSON.stringify(gameModules.flatMap(({ files }) => [...files])));
  const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).sort();
  for (const name of names.filter((each) => /\.(js|html|css|txt)$/.test(each) && !isChunk(each)))
    hash.update(`${name}\0`).update(readFileSync(join(FOLDER, name)));
  return `/v/${hash.digest('hex').slice(0, 12)}/`;
}

/**
 * The browser build's files and the `--game` modules', for a page on any site. A page that was open during an upgrade asks
 * under an earlier `base`, and is answered as if it had named none.
 */
export function scripts(gameModules: GameModule[], base: string): Hono {
  const gameFiles = new Map(gameModules.flatMap(({ files }) => [...files]));
  return new Hono()
    .use(async (c, next) => {
      await next();
      if (c.res.status >= 400) return;
      const isImmutable = c.req.path.startsWith(base) || isChunk(withoutVersion(c.req.path));
      c.header('access-control-allow-origin', '*');
      c.header('vary', 'accept-encoding');
      c.header('cache-control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .use(
      compress(),
      etag({ weak: true }),
      serveStatic({ root: FOLDER, precompressed: true, rewriteRequestPath: withoutVersion }),
    )
    .get('*', (c) => {
      const text = gameFiles.get(withoutVersion(new URL(c.req.url).pathname));
      return text === undefined
        ? c.notFound()
        : c.body(text, 200, { 'content-type': 'text/javascript; charset=utf-8' });
    });
}
