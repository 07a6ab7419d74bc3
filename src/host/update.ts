import { viewOf } from '../engine/position.js';
import type { View } from '../engine/view.js';
import { isForced } from './due.js';
import { lastDecision, mayAskForHint, movesFor, type Viewer } from './permissions.js';
import type { Deadline, Update } from './protocol/game.js';
import type { HostState } from './state.js';

/** A state, and the deadline that runs in it. */
export type HostEvent<V extends View> = HostState<V> & { deadline?: Deadline };

/** It shares its parts with the game, so it has to be copied or turned into text before it is handed on. */
export function updateFor<V extends View>(state: HostEvent<V>, viewer: Viewer): Update<V> {
  const { ruleset, game, seats, position, version, deadline, cause } = state;
  const view = viewOf(ruleset, position, viewer.seat, (view) => view);
  const moves = movesFor(state, viewer);
  // Only its maker is told a move as it was made. The others get what the ruleset has put in its shared `history`, and no more.
  const isWhole = cause.type !== 'move' || cause.seat === viewer.seat || cause.move.type === 'continue';
  return {
    version,
    cause: isWhole ? cause : { ...cause, move: position.state.history.at(-1)?.move ?? { type: '' } },
    view: position.phase === 'scored' ? { ...view, turn: null, legalMoves: [] } : view,
    seats,
    moves,
    isForced: isForced(ruleset, moves),
    can: {
      hint: mayAskForHint(state, viewer),
      ...(viewer.mayUndo && { undo: lastDecision(state) >= 0 }),
    },
    ...(deadline && { deadline }),
    ...(position.phase === 'over' && { seed: game.seed }),
  };
}
