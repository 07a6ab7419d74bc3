import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import type { StatusCode } from 'hono/utils/http-status';
import type { RoomReply } from '../../host/protocol/room.js';
import type { GameModule } from '../game-modules.js';
import { log } from '../log.js';
import type { ServerContext } from '../rooms.js';
import type { AdmissionControl } from '../sockets/admission-control.js';
import type { Answer } from './answer.js';
import { appRoutes } from './app.js';
import type { Env } from './call-route.js';
import { healthOf } from './health.js';
import { scripts, versionedBase } from './scripts.js';

const send = (c: Context, { status = 200, headers, body }: Answer): Response =>
  c.newResponse(body, status as StatusCode, { 'content-type': 'text/plain; charset=utf-8', ...headers });

/** All that is served beside the sockets. */
export function routes(
  context: ServerContext,
  admission: AdmissionControl,
  callRoutes: Hono<Env>[],
  gameModules: GameModule[],
  servesMetrics: boolean,
): RequestListener {
  const { store, metrics, rooms, botWorker } = context;
  const health = healthOf(store);
  const base = versionedBase(gameModules);
  const app = new Hono<Env>();
  app.use((c, next) => {
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    return next();
  });
  app.route('/', appRoutes(gameModules, base));
  for (const route of callRoutes) app.route('/', route);
  app.get('/healthz', async (c) => send(c, await health()));
  app.get('/metrics', (c) => {
    // No address is let in without the flag, as a proxy on this machine may look like any program here.
    if (!servesMetrics) return c.text('Metrics are served only with --metrics.\n', 404);
    const { connections } = admission;
    return c.text(metrics.report({ connections, open_rooms: rooms.count, thinking_jobs: botWorker.jobs }));
  });
  // Why this page's socket would be refused, which the socket itself cannot say.
  app.get('/admission', (c) => {
    const refusal = admission.refusalOfPage(c.env.incoming);
    const reply: RoomReply = refusal
      ? { ok: false, code: refusal.code, detail: refusal.detail }
      : { ok: true };
    return c.json(reply, 200, { 'access-control-allow-origin': '*' });
  });
  app.route('/', scripts(gameModules, base));
  app.notFound((c) =>
    ['GET', 'HEAD'].includes(c.req.method)
      ? c.text('There is no such page.\n', 404)
      : c.text('Only GET is served here.\n', 405, { allow: 'GET, HEAD' }),
  );
  app.onError((error, c) => {
    log('page-failed', { error });
    return c.text('The server has failed to answer.\n', 500);
  });
  // A balancer's health check may name no host.
  return getRequestListener(app.fetch, { hostname: 'localhost' });
}
