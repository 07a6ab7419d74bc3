import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { MOST_CLUB_CHARACTERS } from '../host/protocol/club.js';
import { MOST_CHARACTERS } from '../host/protocol/room.js';
import type { ServeOptions } from './arguments.js';
import { serverClock } from './clock.js';
import { clubCalls } from './clubs/calls.js';
import { keepDoing, wakeDueRooms } from './due-work.js';
import { loadGameModules } from './game-modules.js';
import { Metrics } from './metrics.js';
import { playerCalls } from './players/calls.js';
import { Forgetting } from './players/forgetting.js';
import { Pusher } from './push/pusher.js';
import { Rooms } from './rooms.js';
import { AdmissionControl } from './sockets/admission-control.js';
import { jsonParser } from './sockets/json-parser.js';
import { Session } from './sockets/session.js';
import { openStore } from './stores/open-store.js';
import { BotWorker } from './thinking/bot-worker.js';
import { callRoute, type Calls } from './web/call-route.js';
import { listingsWith } from './web/listings.js';
import { routes } from './web/routes.js';

/** Either end finds that the other has frozen within the sum of these. A client that has sent a move finds it sooner. */
const PING_MS = { interval: 10_000, timeout: 5000 };
/** A longer message cuts its connection unread. */
const MOST_BYTES = 4 * MOST_CHARACTERS;
/**
 * A proxy answers 502 if the server closes an idle connection just as the proxy uses it again, and some keep theirs for an
 * hour. So closing is left to the other end, and TCP's probes find the ends that are gone.
 */
const KEEP_ALIVE = { keepAliveTimeout: 0, keepAlive: true, keepAliveInitialDelay: 60_000 };

export async function serve(
  options: ServeOptions,
): Promise<{ port: number; metrics: Metrics; close(): Promise<void> }> {
  const { limits } = options;
  const gameModules = await loadGameModules(options.games);
  const store = await openStore(options.database);
  const services = {
    store,
    clock: serverClock,
    limits,
    botWorker: new BotWorker(
      gameModules.map(({ url }) => url),
      limits['think-seconds'],
    ),
    metrics: new Metrics(),
  };
  const context = { ...services, rooms: new Rooms(services) };
  const admission = new AdmissionControl(options);
  const pusher = new Pusher(context, listingsWith(gameModules), options.pushServices);
  const forgetting = new Forgetting(context);
  const stops = [
    keepDoing('waking', () => wakeDueRooms(context)),
    keepDoing('pushing', () => pusher.sendDue()),
    keepDoing('forgetting', () => forgetting.resume()),
  ];
  const calls: Calls[] = [
    {
      path: '/player',
      longest: MOST_CHARACTERS,
      bucket: 'requests',
      answer: playerCalls(context, pusher, forgetting),
    },
    { path: '/club', longest: MOST_CLUB_CHARACTERS, bucket: 'clubRequests', answer: clubCalls(context) },
  ];
  const callRoutes = calls.map((each) => callRoute(each, admission, services.metrics));
  const http = createServer(
    KEEP_ALIVE,
    routes(context, admission, callRoutes, gameModules, options.servesMetrics),
  );
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    parser: jsonParser,
    pingInterval: PING_MS.interval,
    pingTimeout: PING_MS.timeout,
    connectTimeout: PING_MS.timeout,
    maxHttpBufferSize: MOST_BYTES,
    allowRequest(request, answer) {
      const refusal = admission.refusalOf(request);
      if (refusal) services.metrics.count(`refusals_total{code="${refusal.code}"}`);
      answer(refusal?.message, !refusal);
    },
  });
  io.engine.on('connection', (connection) =>
    connection.once('close', admission.admit(admission.usageOf(connection.request))),
  );
  io.on('connection', (socket) => new Session(socket, context, admission.usageOf(socket.request)));

  async function close(): Promise<void> {
    http.close();
    for (const stop of stops) stop();
    await context.rooms.close();
    http.closeAllConnections();
    io.engine.close();
    await Promise.all([services.botWorker.close(), store.close()]);
  }

  try {
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, metrics: services.metrics, close };
}
