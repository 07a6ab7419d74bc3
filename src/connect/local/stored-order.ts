import { same } from '../../engine/data.js';
import type { SavedGame } from '../../engine/game.js';
import type { Stored } from './storage-slot.js';

/** A game as it was read from storage or written to it. */
export interface Kept extends Stored {
  slot: number;
}

/** The moves by which `later` is ahead of `earlier`; `undefined` if it is another game, or has gone another way. */
export function movesAhead(earlier: SavedGame, later: SavedGame): SavedGame['moves'] | undefined {
  const soFar = { ...later, moves: later.moves.slice(0, earlier.moves.length) };
  return same(soFar, earlier) ? later.moves.slice(earlier.moves.length) : undefined;
}

export function isSameGame(a: SavedGame, b: SavedGame): boolean {
  return a.moves.length === b.moves.length && !!movesAhead(a, b);
}

/** Tabs hear of each other's writes late, so what is found in storage may be behind what this table has had. */
export function isBehind(found: Kept, known: Kept): boolean {
  if (found.slot !== known.slot) return false;
  if (found.day !== known.day) return (found.day ?? '') < (known.day ?? '');
  if (found.revision === undefined || known.revision === undefined) return false;
  if (found.revision !== known.revision) return found.revision < known.revision;
  return found.game.moves.length < known.game.moves.length;
}
