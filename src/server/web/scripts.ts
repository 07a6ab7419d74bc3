import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { GameModule } from '../game-modules.js';

const FOLDER = fileURLToPath(new URL('../../browser', import.meta.url));

/** The browser build's files and the `--game` modules', for a page on any site. */
export function scripts(gameModules: GameModule[]): Hono {
  const gameFiles = new Map(gameModules.flatMap(({ files }) => [...files]));
  return new Hono()
    .use(async (c, next) => {
      await next();
      if (c.res.status >= 400) return;
      c.header('access-control-allow-origin', '*');
      c.header('vary', 'accept-encoding');
      // A chunk's name changes with its contents.
      c.header(
        'cache-control',
        c.req.path.startsWith('/chunks/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    })
    .use(compress(), etag({ weak: true }), serveStatic({ root: FOLDER, precompressed: true }))
    .get('/games/*', (c) => {
      const text = gameFiles.get(new URL(c.req.url).pathname);
      return text === undefined
        ? c.notFound()
        : c.body(text, 200, { 'content-type': 'text/javascript; charset=utf-8' });
    });
}
