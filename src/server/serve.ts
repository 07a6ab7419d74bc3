import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { MOST_CHARACTERS } from '../connect/remote/protocol.js';
import type { ServeOptions } from './arguments.js';
import { loadGuests } from './guests.js';
import { Metrics } from './metrics.js';
import { Rooms } from './rooms.js';
import { Door } from './sockets/door.js';
import { Session } from './sockets/session.js';
import { openStore } from './stores/open-store.js';
import { Thinker } from './thinking/thinker.js';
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
  const guests = await loadGuests(options.games);
  const store = await openStore(options.database);
  const services = {
    store,
    limits,
    thinker: new Thinker(
      guests.map(({ url }) => url),
      limits['think-seconds'],
    ),
    metrics: new Metrics(),
  };
  const venue = { ...services, rooms: new Rooms(services) };
  const door = new Door(options);
  const http = createServer(KEEP_ALIVE, routes(venue, door, guests, options.servesMetrics));
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    pingInterval: PING_MS.interval,
    pingTimeout: PING_MS.timeout,
    connectTimeout: PING_MS.timeout,
    maxHttpBufferSize: MOST_BYTES,
    allowRequest(request, answer) {
      const refusal = door.refusalOf(request);
      if (refusal) services.metrics.count(`refusals_total{code="${refusal.code}"}`);
      answer(refusal?.message, !refusal);
    },
  });
  io.engine.on('connection', (connection) =>
    connection.once('close', door.admit(door.visitorOf(connection.request))),
  );
  io.on('connection', (socket) => new Session(socket, venue, door.visitorOf(socket.request)));

  async function close(): Promise<void> {
    http.close();
    await venue.rooms.close();
    http.closeAllConnections();
    io.engine.close();
    await Promise.all([services.thinker.close(), store.close()]);
  }

  try {
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, metrics: services.metrics, close };
}
