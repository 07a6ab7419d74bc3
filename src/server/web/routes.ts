import type { IncomingMessage, RequestListener } from 'node:http';
import { INVITE } from '../../connect/remote/address.js';
import type { RoomErrorCode, RoomReply } from '../../connect/remote/protocol.js';
import { isRoomClosed, RoomError } from '../../connect/remote/room-error.js';
import type { GameModule } from '../game-modules.js';
import { log } from '../log.js';
import type { AdmissionControl } from '../sockets/admission-control.js';
import { findByCode } from '../sockets/join-room.js';
import type { ServerContext } from '../sockets/session.js';
import type { Answer } from './answer.js';
import { healthOf } from './health.js';
import { listingsWith, type GameListings } from './listings.js';
import { gameFor, gamePage, homePage } from './pages.js';
import { scriptAt } from './scripts.js';

interface Site {
  gameModules: GameModule[];
  listings: GameListings;
  servesMetrics: boolean;
  health(): Promise<Answer>;
}

const LONGEST_FORM = 2048;
const STATUSES: Partial<Record<RoomErrorCode, number>> = {
  'no-room': 404,
  'too-large': 413,
  'too-fast': 429,
};

const plain = (body: string, status = 200): Answer => ({ status, body });

async function formOf(request: IncomingMessage): Promise<URLSearchParams> {
  let text = '';
  for await (const chunk of request) {
    text += chunk;
    if (text.length > LONGEST_FORM) throw new RoomError('too-large');
  }
  return new URLSearchParams(text);
}

/** The code is posted, and comes back after a `#`, so it is in no proxy's log. */
async function join(
  request: IncomingMessage,
  { rooms }: ServerContext,
  admission: AdmissionControl,
  listings: GameListings,
): Promise<Answer> {
  try {
    const room = await findByCode(
      rooms,
      (await formOf(request)).get('code') ?? '',
      admission.visitorOf(request),
    );
    const game = gameFor(listings, room.state.seating);
    if (!game) return { ...homePage(listings, 'That room’s game has no page here.'), status: 404 };
    return {
      status: 303,
      headers: { location: `?game=${game}#${INVITE}=${room.code}` },
    };
  } catch (error) {
    // A visitor who leaves while sending the form is no fault of the server's.
    if (!(error instanceof RoomError) && request.complete) log('join-failed', { error });
    const refusal = error instanceof RoomError ? error : new RoomError('unavailable');
    // The detail of a closed room is for the operator, and is in the log.
    const problem = isRoomClosed(refusal)
      ? `${new RoomError(refusal.code).message} Tell whoever runs the server.`
      : refusal.message;
    return { ...homePage(listings, problem), status: STATUSES[refusal.code] ?? 503 };
  }
}

/** Why this page's socket would be refused, which the socket itself cannot say. */
function answerAdmission(request: IncomingMessage, admission: AdmissionControl): Answer {
  const refusal = admission.refusalOfPage(request);
  const reply: RoomReply = refusal ? { ok: false, code: refusal.code, detail: refusal.detail } : { ok: true };
  return {
    headers: { 'content-type': 'application/json', 'access-control-allow-origin': '*' },
    body: JSON.stringify(reply),
  };
}

async function route(
  request: IncomingMessage,
  context: ServerContext,
  admission: AdmissionControl,
  { listings, gameModules, servesMetrics, health }: Site,
): Promise<Answer> {
  const { method, headers, url = '/' } = request;
  const [path, query] = url.split('?');
  if (method === 'POST' && path === '/') return join(request, context, admission, listings);
  if (method !== 'GET' && method !== 'HEAD')
    return { ...plain('Only GET is served here.\n', 405), headers: { allow: 'GET, HEAD' } };
  switch (path) {
    case '/':
      return (
        gamePage(listings, new URLSearchParams(query).get('game'), headers['accept-language']) ??
        homePage(listings)
      );
    case '/healthz':
      return health();
    case '/metrics':
      // No address is let in without the flag, as a proxy on this machine may look like any program here.
      if (!servesMetrics) return plain('Metrics are served only with --metrics.\n', 404);
      return plain(
        context.metrics.report({
          connections: admission.connections,
          open_rooms: context.rooms.count,
          thinking_jobs: context.botWorker.jobs,
        }),
      );
    case '/admission':
      return answerAdmission(request, admission);
    default:
      return (await scriptAt(path, headers, gameModules)) ?? plain('There is no such page.\n', 404);
  }
}

/** All that is served beside the sockets. */
export function routes(
  context: ServerContext,
  admission: AdmissionControl,
  gameModules: GameModule[],
  servesMetrics: boolean,
): RequestListener {
  const site = {
    gameModules,
    listings: listingsWith(gameModules),
    servesMetrics,
    health: healthOf(context.store),
  };
  return async (request, response) => {
    const {
      status = 200,
      headers,
      body,
    } = await route(request, context, admission, site).catch((error): Answer => {
      log('page-failed', { error });
      return plain('The server has failed to answer.\n', 500);
    });
    const usual = {
      'content-type': 'text/plain; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    };
    response.writeHead(status, { ...usual, ...headers }).end(body);
  };
}
