import { either, refuse, SetupError } from '../../../engine/errors.js';
import { listingFor, listingsOf, type GameListing } from '../../../engine/listings.js';
import type { OptionSpecs } from '../../../engine/options.js';
import type { GamePad } from '../../../engine/pad.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { Setup } from '../../../engine/setup.js';
import type { Options } from '../../../engine/view.js';
import { ALL_MANIFESTS } from '../../../generated/manifests.js';
import { ALL_PADS } from '../../../generated/pads.js';
import { readSetup } from '../../../text/setup.js';
import { normalise } from '../../../text/typed.js';

/** The games that a pad can score. */

/** A game and the options that were asked for, without its players. */
export interface GameChoice {
  ruleset: string;
  options: Record<string, unknown>;
}

const MANIFESTS = ALL_MANIFESTS.filter(({ ruleset }) => ALL_PADS.some((pad) => pad.ruleset === ruleset.id));

export const LISTINGS = listingsOf(MANIFESTS);

/** Every option of every game, but `players`. Where two games share a name, the first in the list describes it. */
export const RULE_SPECS: OptionSpecs = Object.fromEntries(
  MANIFESTS.flatMap(({ ruleset }) => Object.entries(ruleset.options))
    .filter(([name]) => name !== 'players')
    .reverse(),
);

export function rulesetOf({ ruleset: id }: GameChoice): Ruleset {
  return (
    MANIFESTS.find(({ ruleset }) => ruleset.id === id)?.ruleset ?? refuse('game', id, 'there is no such game')
  );
}

export const padOf = ({ ruleset }: GameChoice): GamePad => ALL_PADS.find((pad) => pad.ruleset === ruleset)!;

/** @throws SetupError */
export function setupOf(game: GameChoice, players?: unknown): Setup<Options> {
  return readSetup(rulesetOf(game), { ...game.options, players });
}

export function trySetup(game: GameChoice, players?: unknown): Options | SetupError {
  try {
    return setupOf(game, players).options;
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  }
}

export function hasTeams(game: GameChoice, players?: number): boolean {
  const options = trySetup(game, players);
  return !(options instanceof SetupError) && !!rulesetOf(game).hasTeams?.(options);
}

export function choiceOf({ ruleset, variant }: GameListing): GameChoice {
  return { ruleset, options: variant ? { variant } : {} };
}

export function listingOf(game: GameChoice): GameListing {
  const options = trySetup({ ...game, options: { variant: game.options.variant } });
  return listingFor(LISTINGS, { ...game, options }) ?? LISTINGS[0];
}

/** By a game's tag or id, or the name of one of its variants. Left out, it is the first that has all the `options`. */
export function readGame(given: string, options: GameChoice['options']): GameChoice {
  const word = normalise(given.replace(/[<>]/g, ''));
  const hasAll = (listing: GameListing): boolean =>
    Object.keys(options).every((name) => name in rulesetOf(choiceOf(listing)).options);
  if (!word) return { ruleset: (LISTINGS.find(hasAll) ?? LISTINGS[0]).ruleset, options };
  const isCalled = (...names: string[]): boolean => names.map(normalise).includes(word);
  const game = LISTINGS.find(({ tag, ruleset }) => isCalled(tag, ruleset, tag.replace('domino-', '')));
  if (game) return { ruleset: game.ruleset, options };
  const listing = LISTINGS.find(({ path, title }) => isCalled(path, title));
  if (!listing) refuse('game', given, `it must be ${either(MANIFESTS.map(({ tag }) => tag))}, or a variant`);
  return { ruleset: listing.ruleset, options: { ...choiceOf(listing).options, ...options } };
}
