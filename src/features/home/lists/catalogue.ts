import { listingFor, listingsOf, titleKeyOf, type GameListing } from '../../../engine/listings.js';
import type { Manifest } from '../../../engine/manifest.js';
import { plainly } from '../../../engine/options.js';
import { ALL_MANIFESTS } from '../../../generated/manifests.js';
import type { Lobby } from '../../../host/protocol/player.js';
import type { Languages, MessageKey } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import { registry } from '../../../tag/registry.js';

const BUILT_IN = listingsOf(ALL_MANIFESTS);

/** The games' own words, which have their titles. */
export const GAME_LANGUAGES = ALL_MANIFESTS.map(({ languages = {} }) => languages as Languages);

/** The first way to play each game has a deal of the day on the app's front page. */
export const DAILY = BUILT_IN.filter(({ tag }, index) => tag !== BUILT_IN[index - 1]?.tag);

/** The games on offer. `added` are the server's `--game`s, in its app. */
export class Catalogue {
  readonly listings: GameListing[];

  constructor(added: GameListing[]) {
    this.listings = [...added, ...BUILT_IN];
  }

  /** A game made with the kit can be opened where its tag is defined. Elsewhere it has no `tag`. */
  listingOf(game: { ruleset: string; options: object }): GameListing {
    const { ruleset } = game;
    const tag = Object.keys(registry.games).find((each) => registry.games[each].ruleset.id === ruleset) ?? '';
    const unlisted = { ruleset, tag, path: ruleset, title: plainly(ruleset), about: '', pieces: [6, '3-1'] };
    return listingFor(this.listings, game) ?? unlisted;
  }
}

export function titleOf(say: Say, listing: GameListing): string {
  const key = titleKeyOf(listing);
  const translated = say(key as MessageKey);
  return translated === key ? listing.title : translated;
}

/** The seats of each side: the player's own first, and then the others from their left. */
export function sidesOf({ ruleset, options, seats, seat: own }: Lobby): number[][] {
  const rules = ALL_MANIFESTS.find((manifest) => manifest.ruleset.id === ruleset)?.ruleset;
  const order = seats.map((_, place) => (own + place) % seats.length);
  return rules?.hasTeams?.(options)
    ? [0, 1].map((side) => [order[side], order[side + 2]])
    : order.map((seat) => [seat]);
}

const manifestOf = (tag: string): Manifest | undefined =>
  ALL_MANIFESTS.find((manifest) => manifest.tag === tag);

/** A `--game` is listed on the server's front page, but its script is only on a page of its own. */
export const canLoadTable = (tag: string): boolean => !!(registry.games[tag] ?? manifestOf(tag));

export async function loadTable(tag: string): Promise<void> {
  if (!customElements.get(tag)) await manifestOf(tag)!.loadTable();
}
