import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import type { GameModule } from '../game-modules.js';
import { makeSite, type Site } from './site.js';

const PAGE = 'index.html';

/** The app, with rooms. It is put together for the first visitor, as many servers have only sockets to answer. */
export function appRoutes(gameModules: GameModule[], base: string): Hono {
  let making: Promise<Site> | undefined;
  const app = new Hono();
  for (const route of ['/', `/${PAGE}`, '/sw.js', '/app.webmanifest', '/icons/*', '/manual/*']) {
    app.get(route, compress(), etag({ weak: true }), async (c) => {
      if (c.req.path === '/manual') return c.redirect('manual/');
      making ??= makeSite({ base: base.slice(1), gameModules, hasRooms: true, hasDownloads: false });
      const { files, policy } = await making;
      const path = c.req.path.replace(/\/$/, `/${PAGE}`).slice(1);
      const content = files.get(path);
      if (!content) return c.notFound();
      if (path === PAGE) c.header('content-security-policy', policy);
      else c.header('cache-control', 'no-cache');
      // By the referrer, `/admission` finds that a proxy has changed `Host`. It never has what follows a `#`.
      c.header('referrer-policy', 'same-origin');
      return c.body(new Uint8Array(content), 200, { 'content-type': getMimeType(path)! });
    });
  }
  return app;
}
