import type { OptionSpecs } from '../engine/options.js';
import { TABLE_TAGS } from '../generated/table-tags.js';
import '../generated/tables.js';
import { registry } from '../tag/registry.js';
import { displaySpecs } from '../table/model/display-options.js';

/** Every game by its tag: the package's, and any that has been made with the kit. */
export const GAMES = registry.games;

/** Those that come with the package. */
export const GAME_TAGS = TABLE_TAGS;

export function displaySpecsOf(tag: string): OptionSpecs {
  return { ...GAMES[tag].displaySpecs, ...displaySpecs };
}
