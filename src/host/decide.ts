import { findMove } from '../engine/moves.js';
import type { MoveOf, View } from '../engine/view.js';
import { movesFor, type Viewer } from './permissions.js';
import type { MoveRequest, Refusal } from './protocol/game.js';
import { isCurrent, type Automatic, type Entry, type HostState } from './state.js';

/**
 * The entry for a move. It is tried on the side, as an entry that cannot be applied would spoil a stored game for good.
 * If the rules throw at a move of the host's own, any other takes its place.
 */
export function entryFor<V extends View>(
  { game, position }: HostState<V>,
  chosen: MoveOf<V>,
  onFault: (error: unknown) => void,
  by?: Automatic,
): Entry<V> | Refusal {
  for (const move of [chosen, ...(by ? position.legal : [])]) {
    try {
      game.peek(move);
      return { move, by };
    } catch (error) {
      onFault(error);
    }
  }
  return 'illegal';
}

/** The entry for a person's move, or why there is none. The seat is checked before the move, so no refusal tells of a hand. */
export function decide<V extends View>(
  state: HostState<V> | undefined,
  request: MoveRequest<V>,
  viewer: Viewer,
  onFault: (error: unknown) => void,
): Entry<V> | Refusal {
  if (!isCurrent(state, request.version)) return 'stale';
  if (!movesFor(state, viewer).length) return 'not-allowed';
  const move = findMove(state.ruleset, state.position, request.move);
  return move ? entryFor(state, move, onFault) : 'illegal';
}
