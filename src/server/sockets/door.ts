import type { IncomingMessage } from 'node:http';
import { RoomError } from '../../connect/remote/room-error.js';
import { Allowance, type Limits } from '../limits.js';

/** What one address has used. */
export interface Visitor {
  connections: number;
  readonly rooms: Allowance;
  readonly misses: Allowance;
}

const LOOPBACK = /^(127\.|::1$)/;
const FORGET_MS = 60_000;

/** One subscriber has a whole /64 of IPv6. */
function networkOf(address: string): string {
  if (!address.includes(':')) return address;
  const [head, tail = ''] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const gap = new Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...gap, ...tail].slice(0, 4).join(':');
}

const plain = (address = ''): string => address.trim().replace(/^::ffff:/, '');

/** Decides who may connect. Addresses are held in memory only, and forgotten once they owe nothing. */
export class Door {
  connections = 0;

  readonly #origins: string[];
  readonly #trustsProxy: boolean;
  readonly #limits: Limits;
  readonly #visitors = new Map<string, Visitor>();

  constructor(origins: string[], trustsProxy: boolean, limits: Limits) {
    this.#origins = origins;
    this.#trustsProxy = trustsProxy;
    this.#limits = limits;
    setInterval(() => this.#forget(), FORGET_MS).unref();
  }

  /** A program on the server's own machine has no limits by address. A proxy there is believed about who is behind it. */
  visitorOf({ socket, headers }: IncomingMessage): Visitor | undefined {
    const peer = plain(socket.remoteAddress);
    const isProxy = this.#trustsProxy || LOOPBACK.test(peer);
    const forwarded = isProxy
      ? plain(
          String(headers['x-forwarded-for'] ?? '')
            .split(',')
            .at(-1),
        )
      : '';
    if (!forwarded && LOOPBACK.test(peer)) return undefined;
    const network = networkOf(forwarded || peer);
    const visitor = this.#visitors.get(network) ?? {
      connections: 0,
      rooms: new Allowance(this.#limits['rooms-per-address'], 3_600_000),
      misses: new Allowance(this.#limits['misses-per-address'], 60_000),
    };
    this.#visitors.set(network, visitor);
    return visitor;
  }

  refusalOf(request: IncomingMessage): RoomError | undefined {
    const { origin, host } = request.headers;
    // Only browsers send an origin, and only they can be trusted to send the true one.
    const isAllowed =
      !origin ||
      origin.split('://')[1] === host ||
      this.#origins.some((each) => each === origin || each === '*');
    if (!isAllowed) return new RoomError('origin', `Start it with --origin ${origin.slice(0, 200)}`);
    const isFull =
      this.connections >= this.#limits.connections ||
      (this.visitorOf(request)?.connections ?? 0) >= this.#limits['connections-per-address'];
    return isFull ? new RoomError('too-many-connections') : undefined;
  }

  /** Counts a connection until the function that this returns is called. */
  admit(visitor: Visitor | undefined): () => void {
    const count = (change: number): void => {
      this.connections += change;
      if (visitor) visitor.connections += change;
    };
    count(1);
    return () => count(-1);
  }

  #forget(): void {
    for (const [network, { connections, rooms, misses }] of this.#visitors)
      if (!connections && rooms.isFull && misses.isFull) this.#visitors.delete(network);
  }
}
