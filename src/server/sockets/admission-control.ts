import type { IncomingMessage } from 'node:http';
import { RoomError } from '../../host/protocol/room-error.js';
import type { Limits } from '../limits.js';
import { adviseOnce } from '../log.js';
import { TokenBucket } from '../token-bucket.js';
import { sourceFinder, type AddressRules, type Source } from './addresses.js';

/** What one address has used. */
export interface AddressUsage {
  connections: number;
  readonly rooms: TokenBucket;
  readonly misses: TokenBucket;
  readonly players: TokenBucket;
  readonly guesses: TokenBucket;
  /** Those that come outside a socket. */
  readonly requests: TokenBucket;
  /** All that come about a club, most of them from phones that only follow it. */
  readonly clubRequests: TokenBucket;
}

const FORGET_MS = 60_000;
const BURST_SECONDS = 4;
/** At the usual limit, that is 750 phones in one hall, each of which asks every three seconds. */
const FOLLOWING = 5;

export const requestBucket = (limits: Limits, times = 1): TokenBucket =>
  new TokenBucket(times * BURST_SECONDS * limits['requests-per-second'], 1000 * BURST_SECONDS);

const ALL_AS_ONE =
  'A limit by address has been reached by a proxy, or by a program on this machine. Have the proxy send X-Forwarded-For, or give its address to --exempt';
const HOST_CHANGED =
  'A proxy changes the Host header, so the server does not know its own pages. Have it pass Host on';

/** A proxy may have the name that the browser asked for in either header, and a page can set neither on a socket. */
function isOwn(origin: string, { headers }: IncomingMessage): boolean {
  const [scheme] = origin.split('://');
  return [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')].some(
    (host = '') => originOf(`${scheme}://${host.trim()}`) === origin,
  );
}

function originOf(address = ''): string | undefined {
  return /^https?:/.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

/** Decides who may connect. Addresses are held in memory only, and forgotten once they owe nothing. */
export class AdmissionControl {
  connections = 0;

  readonly #origins: string[];
  readonly #sourceOf: (request: IncomingMessage) => Source;
  readonly #limits: Limits;
  readonly #usages = new Map<string, AddressUsage>();

  constructor({ origins, limits, ...rules }: AddressRules & { origins: string[]; limits: Limits }) {
    this.#origins = origins;
    this.#sourceOf = sourceFinder(rules);
    this.#limits = limits;
    setInterval(() => this.#forget(), FORGET_MS).unref();
  }

  /** Nothing for an address that is exempt. */
  usageOf(request: IncomingMessage): AddressUsage | undefined {
    const { network, isExempt, isProxy } = this.#sourceOf(request);
    if (isExempt) return undefined;
    const usage = this.#usages.get(network) ?? {
      connections: 0,
      rooms: new TokenBucket(this.#limits['rooms-per-address'], 3_600_000),
      misses: new TokenBucket(this.#limits['misses-per-address'], 60_000),
      players: new TokenBucket(this.#limits['players-per-address'], 3_600_000),
      guesses: new TokenBucket(this.#limits['guesses-per-address'], 600_000),
      requests: requestBucket(this.#limits),
      clubRequests: requestBucket(this.#limits, FOLLOWING),
    };
    this.#usages.set(network, usage);
    if (isProxy && this.#isAtLimit(usage)) adviseOnce('address-shared', ALL_AS_ONE);
    return usage;
  }

  /** Only browsers send an origin, and only they can be trusted to send the true one. */
  refusalOfOrigin(request: IncomingMessage): RoomError | undefined {
    const { origin } = request.headers;
    if (!origin || this.#accepts(origin, request)) return undefined;
    return new RoomError('origin', `Start it with --origin ${origin.slice(0, 200)}`);
  }

  refusalOf(request: IncomingMessage): RoomError | undefined {
    const foreign = this.refusalOfOrigin(request);
    if (foreign) return foreign;
    const isFull =
      this.connections >= this.#limits.connections ||
      (this.usageOf(request)?.connections ?? 0) >= this.#limits['connections-per-address'];
    return isFull ? new RoomError('too-many-connections') : undefined;
  }

  /**
   * Why the page that asks would have its socket refused. A browser sends no origin where a page asks its own site, so such
   * a page can seem foreign only by a proxy's doing.
   */
  refusalOfPage(request: IncomingMessage): RoomError | undefined {
    const { origin, referer } = request.headers;
    const site = origin ? undefined : originOf(referer);
    if (!site || this.#accepts(site, request)) return this.refusalOf(request);
    adviseOnce('host-changed', `${HOST_CHANGED}, or give the public address to --origin`);
    return new RoomError(
      'origin',
      `${HOST_CHANGED}, or start the server with --origin ${site.slice(0, 200)}`,
    );
  }

  /** Counts a connection until the function that this returns is called. */
  admit(usage: AddressUsage | undefined): () => void {
    const count = (change: number): void => {
      this.connections += change;
      if (usage) usage.connections += change;
    };
    count(1);
    return () => count(-1);
  }

  #accepts(origin: string, request: IncomingMessage): boolean {
    return isOwn(origin, request) || this.#origins.some((each) => each === origin || each === '*');
  }

  #isAtLimit({ connections, ...buckets }: AddressUsage): boolean {
    return (
      connections >= this.#limits['connections-per-address'] ||
      Object.values(buckets).some(({ left }) => left < 1)
    );
  }

  #forget(): void {
    for (const [network, { connections, ...buckets }] of this.#usages)
      if (!connections && Object.values(buckets).every(({ isFull }) => isFull)) this.#usages.delete(network);
  }
}
