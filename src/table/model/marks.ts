import { sameMove, type MoveOf, type View } from '../../engine/view.js';
import type { TableState } from './table-state.js';

/** Whether the hint on show picks this move. */
export function isBest<V extends View>({ hint }: TableState<V>, move: MoveOf<V>): boolean {
  return !!hint && sameMove(hint[0].move, move);
}
