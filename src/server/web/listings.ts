import type { Listing } from '../../engine/manifest.js';
import { ALL_MANIFESTS } from '../../generated/manifests.js';
import type { GameModule } from '../game-modules.js';

/** A game on the server's own page. */
export interface GameListing extends Listing {
  ruleset: string;
  tag: string;
  /** Given for a game from `--game`. */
  script?: string;
}

/** By path. */
export type GameListings = Record<string, GameListing>;

/** The game with the most ways to play comes first. */
const BUILT_IN = ALL_MANIFESTS.toSorted((a, b) => b.listings.length - a.listings.length).flatMap(
  ({ tag, ruleset, listings }) => listings.map((listing) => ({ ...listing, tag, ruleset: ruleset.id })),
);

/** The modules' games come first, and are offered by their names alone. */
export function listingsWith(gameModules: GameModule[]): GameListings {
  const added = gameModules.flatMap(({ tables, script }) =>
    tables.map((table) => {
      const isTaken = BUILT_IN.some(({ path }) => path === table.ruleset);
      return { ...table, path: isTaken ? table.tag : table.ruleset, about: '', pieces: [6, '3-1'], script };
    }),
  );
  return Object.fromEntries([...added, ...BUILT_IN].map((listing) => [listing.path, listing]));
}
