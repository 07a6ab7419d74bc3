import type { Position } from '../engine/position.js';
import { isSettled, type MoveOf, type View } from '../engine/view.js';

/** Who is behind a screen. Whoever holds the host decides this: it never comes from a request. */
export interface Viewer {
  /** Whose hand is shown; `null` for nobody's. */
  seat: number | null;
  /** The seats that this screen moves for. */
  actsFor: readonly number[];
  mayUndo: boolean;
}

export const SPECTATOR: Viewer = { seat: null, actsFor: [], mayUndo: false };

export function movesFor<V extends View>(
  { actsFor }: Viewer,
  { phase, turn, legal }: Position<V>,
): MoveOf<V>[] {
  // Between rounds any person may go on, whoever is to start.
  const mayMove = phase === 'scored' ? actsFor.length > 0 : turn !== null && actsFor.includes(turn);
  return mayMove ? legal : [];
}

/** A hint is worked out from the hand on turn, so it is only for a screen that shows that hand. */
export function mayAskForHint<V extends View>(viewer: Viewer, position: Position<V>): boolean {
  return !isSettled(position) && viewer.seat === position.turn && movesFor(viewer, position).length > 0;
}
