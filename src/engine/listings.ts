import type { Listing, Manifest, Piece } from './manifest.js';
import type { View } from './view.js';

/** A game on a page of games. */
export interface GameListing extends Listing {
  ruleset: string;
  tag: string;
}

/** The game with the most ways to play comes first. */
export function listingsOf(manifests: readonly Manifest[]): GameListing[] {
  return [...manifests]
    .sort((a, b) => b.listings.length - a.listings.length)
    .flatMap(({ tag, ruleset, listings }) => listings.map((each) => ({ ...each, tag, ruleset: ruleset.id })));
}

/** The one that a game with these options is played under. */
export function listingFor<Listed extends GameListing>(
  listings: readonly Listed[],
  game: { ruleset: string; options: object },
): Listed | undefined {
  const { variant } = game.options as { variant?: string };
  const own = listings.filter(({ ruleset }) => ruleset === game.ruleset);
  return own.find((each) => each.variant === variant) ?? own[0];
}

/** Where a translation has a listing's title. */
export const titleKeyOf = ({ ruleset, variant }: GameListing): string =>
  variant ? `variant.${variant}` : ruleset;

/** A view in small: a few of the pieces on the table, and the seat's own. */
export function glimpseOf(manifest: Manifest | undefined, view: View): { pieces: Piece[]; hand: string[] } {
  const { hand = [], dice = [] } = (manifest ? view : {}) as { hand?: string[]; dice?: number[] };
  return { pieces: manifest?.glimpse?.(view as never) ?? dice, hand };
}
