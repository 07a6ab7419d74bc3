import * as v from 'valibot';
import { Kept } from '../../../connect/local/kept.js';
import type { StorageArea } from '../../../connect/local/storage-area.js';
import { freshSeed } from '../../../engine/random.js';
import type { ClubUpdate } from '../../../host/protocol/club.js';
import {
  applyToClub,
  NEW_CLUB,
  type Club,
  type ClubChange,
  type Evening,
  type Member,
} from '../../../tournament/club.js';
import { TournamentError } from '../../../tournament/error.js';
import * as schemas from '../../../tournament/schemas.js';

/** How a club on this device stands to its copy on a server. */
export interface Link {
  server: string;
  code: string;
  /** The server's version that is here, and the player whom it was fetched for. */
  version: number;
  player?: string;
  you: Member;
  claimed: string[];
  /** Changes that the server has yet to take, in order. They are on show all the same. */
  outbox: { id: string; change: ClubChange }[];
  /** Those that it would not take. They stay until they have been read. */
  refused: ClubChange[];
  /** Whether `me` has yet to be asked for. */
  wantsName?: boolean;
}

/** As it is stored. Every later release has to read it. */
interface Stored {
  version: 1;
  /** With a link, as the server last had it. */
  club: Club;
  link?: Link;
  /** Whose table this device shows. */
  me?: string;
}

const stored: v.GenericSchema<unknown, Stored> = v.object({
  version: v.literal(1),
  club: schemas.club,
  me: v.optional(v.string()),
  link: v.optional(
    v.object({
      server: v.string(),
      code: v.string(),
      version: v.number(),
      player: v.optional(v.string()),
      you: v.object({ id: v.string(), isOrganiser: v.boolean(), name: v.optional(v.string()) }),
      claimed: v.array(v.string()),
      outbox: v.array(v.object({ id: v.string(), change: schemas.clubChange })),
      refused: v.array(schemas.clubChange),
      wantsName: v.optional(v.boolean()),
    }),
  ),
});

const ORGANISER: Member = { id: '', isOrganiser: true };

export const opening = (evening: Evening): ClubChange => ({ type: 'open', evening, spareId: freshSeed() });

const queued = (change: ClubChange): Link['outbox'][number] => ({ id: freshSeed(), change });

export function newLink(server: URL, code: string, isOrganiser: boolean): Link {
  return {
    server: server.href,
    code,
    version: 0,
    you: { id: '', isOrganiser },
    claimed: [],
    outbox: [],
    refused: [],
  };
}

/** A club as one device has it. Each change is stored before it is shown, and made on what is in storage, which another tab may have changed. */
export class ClubBook {
  readonly #kept: Kept<Stored>;
  readonly #blank: Stored;
  #shown?: { of: Stored; club: Club };

  /** A club that is followed starts from its `link`. */
  constructor(storage: StorageArea, key: string, link?: Link) {
    this.#kept = new Kept(storage, key, (json) => v.parse(stored, json));
    this.#blank = { version: 1, club: NEW_CLUB, link };
  }

  get trouble(): Kept<Stored>['trouble'] {
    return this.#kept.trouble;
  }

  get link(): Link | undefined {
    return this.#stored.link;
  }

  get me(): string | undefined {
    return this.#stored.me;
  }

  /** A name that is being asked for counts as had, so that a table can report with no signal. */
  get member(): Member {
    const { link, me } = this.#stored;
    if (!link) return ORGANISER;
    return link.wantsName ? { ...link.you, name: me } : link.you;
  }

  /** With the changes that are on their way. One that no longer fits is left to the server to refuse. */
  get club(): Club {
    const of = this.#stored;
    if (this.#shown?.of === of) return this.#shown.club;
    let { club } = of;
    for (const { change } of of.link?.outbox ?? []) {
      try {
        club = applyToClub(club, change, this.member);
      } catch (error) {
        if (!(error instanceof TournamentError)) throw error;
      }
    }
    this.#shown = { of, club };
    return club;
  }

  /** @throws TournamentError */
  change(change: ClubChange): void {
    const club = applyToClub(this.club, change, this.member);
    const { link } = this;
    if (link) this.changeLink({ outbox: [...link.outbox, queued(change)] });
    else this.#write({ club });
  }

  pickName(me: string | undefined): void {
    const { link } = this;
    this.#write({ me, link: link && { ...link, wantsName: !!me } });
  }

  changeLink(changes: Partial<Link>): void {
    if (this.link) this.#write({ link: { ...this.link, ...changes } });
  }

  /** Tonight's evening goes first. */
  share(link: Link): void {
    const { evenings, season } = this.club;
    const changes = evenings.toReversed().map(opening);
    if (season.from) changes.push({ type: 'season', from: season.from });
    this.#write({ club: NEW_CLUB, link: { ...link, outbox: changes.map(queued) } });
  }

  /** It goes on from this device alone, with all that is on show. */
  unlink(): void {
    this.#write({ club: this.club, link: undefined });
  }

  /** Takes in the server's answer to a look, or to the change that was `sent`. */
  receive(
    { version, news, refused: refusal }: ClubUpdate,
    player: string | undefined,
    sent?: Link['outbox'][number],
  ): void {
    const { club, link } = this.#stored;
    if (!link) return;
    const outbox = link.outbox.filter(({ id }) => id !== sent?.id);
    const refused =
      refusal && outbox.length < link.outbox.length ? [...link.refused, sent!.change] : link.refused;
    // Another tab may have had a later answer.
    if (!news || (version < link.version && player === link.player && !news.isRewound))
      return sent && this.changeLink({ outbox, refused });
    const { you, claimed, season, ids } = news;
    const evenings = ids.flatMap(
      (id) => [...news.evenings, ...club.evenings].find((each) => each.id === id) ?? [],
    );
    // What a server has lost, the organiser's device gives back.
    const lost = news.isRewound && you.isOrganiser ? club.evenings.map(opening).map(queued) : [];
    this.#write({
      club: { evenings, season },
      link: {
        ...link,
        version: evenings.length < ids.length ? 0 : version,
        player,
        you,
        claimed,
        outbox: [...lost, ...outbox],
        refused,
      },
    });
  }

  get #stored(): Stored {
    return this.#kept.value ?? this.#blank;
  }

  #write(changes: Partial<Stored>): void {
    this.#kept.write({ ...this.#stored, ...changes });
  }
}
