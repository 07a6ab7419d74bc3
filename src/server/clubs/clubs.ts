import pLimit, { type LimitFunction } from 'p-limit';
import * as v from 'valibot';
import { readCode } from '../../connect/remote/address.js';
import { same, sum } from '../../engine/data.js';
import type { ClubUpdate } from '../../host/protocol/club.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { applyToClub, NEW_CLUB, type ClubChange, type Evening, type Member } from '../../tournament/club.js';
import { TournamentError } from '../../tournament/error.js';
import { nameKey } from '../../tournament/people.js';
import { savedTournament } from '../../tournament/schemas.js';
import type { ServerContext } from '../rooms.js';
import { hashOf, newCode } from '../secrets.js';
import type { AddressUsage } from '../sockets/admission-control.js';
import type { Claim, ClubHead, ClubStore, ClubWrite } from '../stores/club-store.js';
import { withRoomReport } from './room-reports.js';

const REQUESTS_KEPT = 50;

function memberOf({ code, owner }: ClubHead, claims: Claim[], player: string | undefined): Member {
  return {
    id: player ? hashOf(`${code} ${player}`).slice(0, 12) : '',
    isOrganiser: player === owner,
    name: claims.find((claim) => claim.player === player)?.name,
  };
}

function eveningIn(change: ClubChange): string[] {
  if (change.type === 'open') return [change.evening.id];
  return 'evening' in change ? [change.evening] : [];
}

/** Reads and changes clubs. Nothing of one is held in memory, so any process can serve any phone. */
export class Clubs {
  readonly #context: ServerContext;
  readonly #store: ClubStore;
  /** When a round ends, every table reports at once. In a queue, none has to try again. */
  readonly #queues = new Map<string, LimitFunction>();

  constructor(context: ServerContext) {
    this.#context = context;
    this.#store = context.store.clubs;
  }

  async share(player: string, name: string, usage?: AddressUsage): Promise<string> {
    const known = await this.#store.codeOf(player, name);
    if (known) return known;
    if (usage && !usage.rooms.take()) throw new RoomError('too-many-rooms');
    const code = newCode();
    await this.#store.create(code, player, name, NEW_CLUB.season);
    return code;
  }

  /** The club, with all that its rooms have reported. Wrong codes count as those of rooms do. */
  async find(given: string, usage?: AddressUsage): Promise<ClubHead> {
    if (usage && usage.misses.left < 1) throw new RoomError('too-fast');
    const head = await this.#store.head(readCode(given));
    if (!head) {
      usage?.misses.take();
      throw new RoomError('no-club');
    }
    return head.hasReports ? this.commit(head.code, (latest) => this.#collect(latest)) : head;
  }

  async memberOf(head: ClubHead, player: string | undefined): Promise<Member> {
    return memberOf(head, await this.#store.claims(head.code), player);
  }

  async latestEvening({ code }: ClubHead): Promise<Evening | undefined> {
    const ids = (await this.#store.list(code)).slice(-1).map(({ id }) => id);
    return (await this.#store.evenings(code, ids))[0];
  }

  async updateFor(head: ClubHead, player: string | undefined, known: number): Promise<ClubUpdate> {
    const { code, version, season } = head;
    const update = { version, now: this.#context.clock.date() };
    if (known === version) return update;
    const isRewound = known > version;
    const claims = await this.#store.claims(code);
    const you = memberOf(head, claims, player);
    const listed = (await this.#store.list(code)).slice(you.isOrganiser ? 0 : -1);
    const changed = listed.filter((each) => isRewound || each.version > known).map(({ id }) => id);
    const evenings = await this.#store.evenings(code, changed);
    const claimed = claims.map(({ name }) => name);
    return {
      ...update,
      news: { you, claimed, season, ids: listed.map(({ id }) => id), evenings, isRewound },
    };
  }

  /** @throws TournamentError if the club's rules refuse it. */
  change(code: string, player: string, id: string, change: ClubChange): Promise<ClubHead> {
    return this.commit(code, async (head) => {
      if (head.requests.includes(id)) return undefined;
      const member = await this.memberOf(head, player);
      const before = await this.#store.evenings(code, eveningIn(change));
      const after = applyToClub({ evenings: before, season: head.season }, change, member);
      const evenings = after.evenings.filter((evening) => !before.some((each) => same(each, evening)));
      // A player's report does nothing the second time, so only the organiser's changes are remembered.
      if (change.type === 'report') return evenings.length ? { evenings } : undefined;
      const removed = before
        .map((evening) => evening.id)
        .filter((each) => !after.evenings.some((evening) => evening.id === each));
      await this.#check(code, after.season.struck, evenings, removed);
      return {
        evenings,
        removed,
        season: after.season,
        requests: [id, ...head.requests].slice(0, REQUESTS_KEPT),
      };
    });
  }

  /** Resolves to whether the name is now this player's. */
  async claim(code: string, player: string, given: string, people: string[]): Promise<boolean> {
    const name = nameKey(given);
    if (!people.map(nameKey).includes(name)) return false;
    const isFree = async (): Promise<boolean> =>
      !(await this.#store.claims(code)).some((claim) => claim.name === name);
    const head = await this.commit(code, async () =>
      (await isFree()) ? { claim: { name, player } } : undefined,
    );
    return (await this.memberOf(head, player)).name === name;
  }

  /** Stores what `decide` gives. If another process gets there first, it decides again. */
  async commit(code: string, decide: (head: ClubHead) => Promise<ClubWrite | undefined>): Promise<ClubHead> {
    const queue = this.#queues.get(code) ?? pLimit(1);
    this.#queues.set(code, queue);
    try {
      return await queue(async () => {
        for (let isStored = false; ;) {
          const head = await this.#store.head(code);
          if (!head) throw new RoomError('no-club');
          const write: ClubWrite | undefined = isStored ? undefined : await decide(head);
          if (!write) return head;
          isStored = await this.#store.write(head, write);
        }
      });
    } finally {
      if (!queue.pendingCount && !queue.activeCount) this.#queues.delete(code);
    }
  }

  /** A pairing comes from the organiser's device, so it is checked here. */
  async #check(code: string, struck: string[], evenings: Evening[], removed: string[]): Promise<void> {
    if (!evenings.every(({ cup }) => v.is(savedTournament, cup)))
      throw new TournamentError('stale', 'That pairing does not seat the entrants.');
    const others = (await this.#store.list(code)).filter(
      ({ id }) => !evenings.some((evening) => evening.id === id),
    );
    const size = sum(others.map((each) => each.size)) + JSON.stringify([evenings, struck]).length;
    if (!removed.length && size > 1_000_000 * this.#context.limits['club-megabytes'])
      throw new TournamentError('too-many', 'The club is as large as this server allows.');
  }

  async #collect({ code }: ClubHead): Promise<ClubWrite | undefined> {
    const reports = await this.#store.reports(code);
    if (!reports.length) return undefined;
    const before = await this.#store.evenings(code, [...new Set(reports.map(({ evening }) => evening))]);
    const evenings = before.map((evening) => ({
      ...evening,
      cup: reports.reduce(withRoomReport, evening.cup),
    }));
    return { evenings, collected: reports.map(({ game }) => game) };
  }
}
