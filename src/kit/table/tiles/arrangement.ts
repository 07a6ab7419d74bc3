import type { Arrangement } from '../../../connect/preferences.js';
import type { Move } from '../../../engine/view.js';
import type { HandsView } from './tile.js';

/** What tells one deal from another: the round, and all that the seat has held in it. */
export function dealOf(view: HandsView, seat: number): Pick<Arrangement, 'round' | 'held'> {
  const played = view.history.flatMap((each) =>
    each.seat === seat ? ((each.move as Move & { tile?: string }).tile ?? []) : [],
  );
  return { round: view.round, held: [...(view.hands?.[seat] ?? view.hand), ...played] };
}

/** The arrangement's tiles if it was made for this deal. They include those played since, which an undo brings back. */
export function tilesOf(arrangement: Arrangement | undefined, view: HandsView, seat: number): string[] {
  if (arrangement?.round !== view.round) return [];
  // A draw adds to what a seat has held, and an undo can take that away again.
  const [fewer, more] = [dealOf(view, seat).held, arrangement.held].sort((a, b) => a.length - b.length);
  return fewer.every((tile) => more.includes(tile)) ? [...new Set(arrangement.tiles)] : [];
}
