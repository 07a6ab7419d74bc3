import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import type { StatusCode } from 'hono/utils/http-status';
import { INVITE } from '../../connect/remote/address.js';
import type { RoomErrorCode, RoomReply } from '../../host/protocol/room.js';
import { isRoomClosed, RoomError } from '../../host/protocol/room-error.js';
import type { GameModule } from '../game-modules.js';
import { log } from '../log.js';
import type { AdmissionControl } from '../sockets/admission-control.js';
import { findByCode } from '../sockets/join-room.js';
import type { ServerContext } from '../sockets/session.js';
import type { Answer } from './answer.js';
import { healthOf } from './health.js';
import { listingsWith } from './listings.js';
import { gameFor, gamePage, homePage, type Site } from './pages.js';
import { scripts, versionedBase } from './scripts.js';

type Env = { Bindings: HttpBindings };

const LONGEST_FORM = 2048;
const STATUSES: Partial<Record<RoomErrorCode, number>> = {
  'no-room': 404,
  'too-large': 413,
  'too-fast': 429,
};

const send = (c: Context, { status = 200, headers, body }: Answer): Response =>
  c.newResponse(body, status as StatusCode, { 'content-type': 'text/plain; charset=utf-8', ...headers });

/** The home page and the games' pages. */
function pages({ rooms }: ServerContext, admission: AdmissionControl, site: Site): Hono<Env> {
  const refuse = (c: Context, refusal: RoomError): Response => {
    // The detail of a closed room is for the operator, and is in the log.
    const problem = isRoomClosed(refusal)
      ? `${new RoomError(refusal.code).message} Tell whoever runs the server.`
      : refusal.message;
    return send(c, { ...homePage(site, problem), status: STATUSES[refusal.code] ?? 503 });
  };
  const app = new Hono<Env>();
  app.get('/', compress(), (c) =>
    send(c, gamePage(site, c.req.query('game') ?? null, c.req.header('accept-language')) ?? homePage(site)),
  );
  const limit = bodyLimit({ maxSize: LONGEST_FORM, onError: (c) => refuse(c, new RoomError('too-large')) });
  // The code is posted, and comes back after a `#`, so it is in no proxy's log.
  app.post('/', limit, async (c) => {
    const code = new URLSearchParams(await c.req.text()).get('code') ?? '';
    const room = await findByCode(rooms, code, admission.usageOf(c.env.incoming));
    const game = gameFor(site.listings, room.state.seating);
    if (game) return c.redirect(`?game=${game}#${INVITE}=${room.code}`, 303);
    return send(c, { ...homePage(site, 'That room’s game has no page here.'), status: 404 });
  });
  return app.onError((error, c) => {
    if (error instanceof RoomError) return refuse(c, error);
    // A visitor who leaves while sending the form is no fault of the server's.
    if (c.env.incoming.complete) log('join-failed', { error });
    return refuse(c, new RoomError('unavailable'));
  });
}

/** All that is served beside the sockets. */
export function routes(
  context: ServerContext,
  admission: AdmissionControl,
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
  app.route('/', pages(context, admission, { listings: listingsWith(gameModules), base }));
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
