import type { OptionSpecs } from '../engine/options.js';
import '../generated/tables.js';
import { registry } from '../tag/registry.js';
import { displaySpecs } from '../table/state/display-options.js';

/** Every game by its tag: the package's, and any that has been made with the kit. */
export const GAMES = registry.games;

/** Those that come with the package. */
export const GAME_TAGS = Object.keys(GAMES).filter((tag) => !GAMES[tag].isThirdParty);

export function displaySpecsOf(tag: string): OptionSpecs {
  return { ...GAMES[tag].displaySpecs, ...displaySpecs };
}
