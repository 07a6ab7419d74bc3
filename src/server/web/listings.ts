import { listingsOf } from '../../engine/listings.js';
import { ALL_MANIFESTS } from '../../generated/manifests.js';
import type { SiteListing } from '../../host/protocol/site.js';
import type { GameModule } from '../game-modules.js';

const BUILT_IN = listingsOf(ALL_MANIFESTS);

/** The modules' games come first, and are offered by their names alone. */
export function listingsWith(gameModules: GameModule[]): SiteListing[] {
  const added = gameModules.flatMap(({ tables, script }) =>
    tables.map((table) => {
      const isTaken = BUILT_IN.some(({ path }) => path === table.ruleset);
      return { ...table, path: isTaken ? table.tag : table.ruleset, about: '', pieces: [6, '3-1'], script };
    }),
  );
  return [...added, ...BUILT_IN];
}
