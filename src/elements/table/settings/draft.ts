import { SetupError } from '../../../engine/errors.js';
import type { GameInfo } from '../../../engine/game-info.js';
import { readLeniently, withLimit, type OptionSpecs } from '../../../engine/options.js';
import type { Seat } from '../../../engine/seats.js';
import { readSetup, type Setup } from '../../../engine/setup.js';
import type { Options } from '../../../engine/view.js';

/** Options as they stand in a form: unchecked, with `null` or nothing where they are as usual. */
export type Draft = Record<string, unknown>;

export function tryDraft(info: GameInfo, draft: Draft, seats: Seat[] | number): Setup<Options> | SetupError {
  try {
    return readSetup(info, { ...draft, players: seats });
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  }
}

/**
 * The fewest options that come to the same game. What merely follows from a variant is left out,
 * so that it follows the next variant too.
 */
export function draftOf(info: GameInfo, options: Options, seats: Seat[]): Draft {
  const wanted = JSON.stringify(options);
  const draft: Draft = { ...options };
  delete draft.players;
  for (const name of Object.keys(draft)) {
    const without = tryDraft(info, { ...draft, [name]: null }, seats);
    if (!(without instanceof SetupError) && JSON.stringify(without.options) === wanted) delete draft[name];
  }
  return draft;
}

/** The options of a form but `players`, each with the limit that holds beside the others as they stand. */
export function rulesOf({ options }: GameInfo, draft: Draft, seats: Seat[]): OptionSpecs {
  const rules = Object.entries(options).filter(([name]) => name !== 'players');
  const others = { ...readLeniently(draft, options).values, players: seats.length };
  return Object.fromEntries(rules.map(([name, spec]) => [name, withLimit(spec, others)]));
}
