import { SetupError } from '../../engine/errors.js';
import type { GameInfo } from '../../engine/game-info.js';
import type { Seat } from '../../engine/seats.js';
import type { Options } from '../../engine/view.js';
import { setupAtHand } from '../../text/plain.js';

function comesTo(info: GameInfo, values: { players: Seat[] }, options: Options): boolean {
  try {
    return JSON.stringify(setupAtHand(info, values, null, true).options) === JSON.stringify(options);
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}

/**
 * The fewest options that come to the same game. What merely follows from a variant is left out,
 * so that it follows the next variant too. They are clean, so a result's link needs no reader.
 */
export function draftOf(info: GameInfo, options: Options, seats: Seat[]): Record<string, unknown> {
  const draft: Record<string, unknown> = { ...options };
  delete draft.players;
  for (const name of Object.keys(draft))
    if (comesTo(info, { ...draft, [name]: null, players: seats }, options)) delete draft[name];
  return draft;
}
