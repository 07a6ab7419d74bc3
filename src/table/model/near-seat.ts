import type { TableUpdate } from '../../connect/connection.js';
import type { GameInfo } from '../../engine/game-info.js';
import type { View } from '../../engine/view.js';

/**
 * Who sits at the near edge. With hidden hands it is whoever has the device, so the table turns as that is passed.
 * Where all see everything it is the first person, and the table stays put. `last` is who sat there before.
 */
export function nearSeat<V extends View>(
  { hasHiddenHands }: GameInfo<V>,
  { view, seats, awaitingHandover }: Pick<TableUpdate<V>, 'view' | 'seats' | 'awaitingHandover'>,
  last: number,
): number {
  const first = Math.max(
    0,
    seats.findIndex(({ bot }) => !bot),
  );
  if (!hasHiddenHands) return first;
  if (awaitingHandover) return view.turn!;
  return view.seat ?? (seats[last] && !seats[last].bot ? last : first);
}
