import { isSettled, type MoveOf, type View } from '../engine/view.js';
import type { HostState } from './state.js';

/** Who is behind a screen. The page or the room decides this: it never comes from a request. */
export interface Viewer {
  /** Whose hand is shown; `null` for nobody's. */
  seat: number | null;
  /** The seats that this screen moves for. */
  actsFor: readonly number[];
  mayUndo: boolean;
}

export const SPECTATOR: Viewer = { seat: null, actsFor: [], mayUndo: false };

export function movesFor<V extends View>({ position }: HostState<V>, { actsFor }: Viewer): MoveOf<V>[] {
  const { phase, turn, legal } = position;
  // Between rounds any person may go on, whoever is to start.
  const mayMove = phase === 'scored' ? actsFor.length > 0 : actsFor.includes(turn!);
  return mayMove ? legal : [];
}

/** A hint is worked out from the hand on turn, so it is only for a screen that shows that hand. */
export function mayAskForHint<V extends View>(state: HostState<V>, viewer: Viewer): boolean {
  const { position } = state;
  return !isSettled(position) && viewer.seat === position.turn && movesFor(state, viewer).length > 0;
}

/** How many moves were made before a person's last decision; -1 if there has been none. */
export function lastDecision<V extends View>({ ruleset, game, seats }: HostState<V>): number {
  for (let index = game.length - 1; index >= game.floor; index--) {
    const { seat, move, choices } = game.log[index];
    const isRoutine = move.type === 'continue' || ruleset.pacing.isRoutine?.(move, choices);
    if (!seats[seat].bot && !isRoutine) return index;
  }
  return -1;
}
