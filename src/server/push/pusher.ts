import { ECDH } from 'node:crypto';
import { INVITE } from '../../connect/remote/address.js';
import { listingFor, type GameListing } from '../../engine/listings.js';
import type { Subscription, TurnMessage } from '../../host/protocol/player.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { log } from '../log.js';
import { codeOf } from '../players/game-list.js';
import { playerIn, type Start } from '../room/entries.js';
import type { ServerContext } from '../rooms.js';
import { hashOf } from '../secrets.js';
import type { Notice } from '../stores/notice-store.js';
import { isPushService } from './services.js';

interface Keys {
  publicKey: string;
  privateKey: string;
}

/** As it is stored. A push service wants somebody to turn to, and is given the site. */
interface Subscriber extends Subscription {
  subject: string;
}

const ANSWER_MS = 10_000;
/** A message that was being sent when its process died is sent again after this long. */
const TAKEN_MS = 15_000;
const MOST_TRIES = 8;
/** The wait after a failure starts here, and doubles. */
const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 86_400_000;
const NO_SITE = 'mailto:nobody@pipworks.invalid';

/** It is loaded when it is first needed, so a server without subscribers starts no slower. */
const library = async (): Promise<typeof import('web-push')> => import('web-push');

/** `Retry-After` is seconds or a date. */
function waitFor(retryAfter: string | null | undefined, tries: number, now: number): number {
  const asked = /^\d+$/.test(retryAfter ?? '')
    ? 1000 * Number(retryAfter)
    : Date.parse(retryAfter ?? '') - now;
  return Math.min(LONGEST_WAIT_MS, asked >= 0 ? asked : FIRST_WAIT_MS * 2 ** tries);
}

function isOnCurve(key: string): boolean {
  try {
    return !!ECDH.convertKey(key, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
}

/** Tells players by Web Push (RFC 8030, 8291 and 8292) that it is their turn. */
export class Pusher {
  readonly #context: ServerContext;
  readonly #listings: GameListing[];
  readonly #services: string[];
  #keys?: Keys;

  /** `services` are the origins that may be sent to, beside the browsers' own. */
  constructor(context: ServerContext, listings: GameListing[], services: string[]) {
    this.#context = context;
    this.#listings = listings;
    this.#services = services;
  }

  async keys(): Promise<Keys> {
    const { generateVAPIDKeys } = await library();
    this.#keys ??= JSON.parse(
      await this.#context.store.notices.keys(() => JSON.stringify(generateVAPIDKeys())),
    );
    return this.#keys!;
  }

  async subscribe(device: string, given: Subscription | null, origin = ''): Promise<void> {
    if (given && !isPushService(given.endpoint, this.#services))
      throw new RoomError('bad-request', 'This server does not know that push service.');
    if (given && !isOnCurve(given.keys.p256dh))
      throw new RoomError('bad-request', 'The key is not one of P-256.');
    const subject = /^https:\/\/(?!localhost\b)/.test(origin) ? origin : NO_SITE;
    const subscription = given && JSON.stringify({ ...given, subject } satisfies Subscriber);
    await this.#context.store.players.updateDevice(device, { subscription });
  }

  /** Resolves to whether there were any. */
  async sendDue(): Promise<boolean> {
    const { store, clock } = this.#context;
    const notices = await store.notices.takeDue(clock.date(), clock.date() + TAKEN_MS);
    await Promise.all(notices.map((notice) => this.#deliver(notice)));
    return notices.length > 0;
  }

  async #deliver(notice: Notice): Promise<void> {
    const { store, clock, metrics } = this.#context;
    const subscriber: Subscriber | null = JSON.parse(notice.subscription ?? 'null');
    // The operator may have taken a service off the list since.
    if (!subscriber || !isPushService(subscriber.endpoint, this.#services))
      return store.notices.remove(notice);
    const response = await this.#send(notice, subscriber).catch(() => undefined);
    const status = response?.status ?? 0;
    metrics.count(`pushes_total{status="${status}"}`);
    const isExpired = status === 404 || status === 410;
    if (response?.ok || isExpired) return store.notices.remove(notice, isExpired);
    log('push-failed', { service: new URL(subscriber.endpoint).host, status });
    const isPassing = !status || status === 408 || status === 429 || status >= 500;
    if (!isPassing || notice.tries + 1 >= MOST_TRIES) return store.notices.remove(notice);
    const wait = waitFor(response?.headers.get('retry-after'), notice.tries, clock.date());
    await store.notices.putOff(notice, Math.ceil(clock.date() + wait));
  }

  async #send({ game, room, seat, firstEntry }: Notice, subscriber: Subscriber): Promise<Response> {
    const { seating, options }: Start = JSON.parse(firstEntry);
    const listing = listingFor(this.#listings, { ruleset: seating.ruleset, options });
    const message: TurnMessage = {
      path: `${listing ? `?game=${listing.path}` : './'}#${INVITE}=${codeOf(room, game)}`,
      game,
      title: listing?.title ?? seating.ruleset,
      others: seating.seats.flatMap((each, place) => (place !== seat && playerIn(each)?.name) || []),
    };
    const { generateRequestDetails } = await library();
    const { endpoint, headers, body } = generateRequestDetails(subscriber, JSON.stringify(message), {
      vapidDetails: { subject: subscriber.subject, ...(await this.keys()) },
      TTL: Math.ceil(seating.rules.settings.clock),
      // A later turn in the game takes the place of one that has not reached the device.
      topic: hashOf(game + subscriber.keys.auth).slice(0, 32),
    });
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: body as BodyInit,
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    return response;
  }
}
