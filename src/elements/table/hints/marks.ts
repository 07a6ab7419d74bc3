import { sameMove, type Analysis, type MoveOf, type View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import type { TableState } from '../state/table-state.js';

/** Whether the hint on show picks this move. */
export function isBest<V extends View>({ hint }: TableState<V>, move: MoveOf<V>): boolean {
  return !!hint && sameMove(hint[0].move, move);
}

export function winChance(say: Say, { value }: Analysis): string {
  return say('hint.win', { chance: say.percent(value) });
}
