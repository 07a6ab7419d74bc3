import { copy } from '../engine/data.js';
import type { Game } from '../engine/game.js';
import { viewOf, type Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import type { View } from '../engine/view.js';
import { isForced } from './automatic-move.js';
import type { Cause, Deadline, Update } from './protocol.js';
import { mayAskForHint, movesFor, type Viewer } from './viewer.js';

/** One change, with every secret still in it. `updateFor` makes it fit to be sent. */
export interface HostEvent<V extends View> {
  version: number;
  cause: Cause<V>;
  game: Game<V>;
  position: Position<V>;
  deadline?: Deadline;
}

/** How many moves were made before a person's last decision; -1 if there has been none. */
export function lastDecision<V extends View>({ pacing }: Ruleset<V>, game: Game<V>): number {
  const seats = seatsOf(game.setup);
  if (!peopleIn(seats).length) return -1;
  for (let index = game.length - 1; index >= game.floor; index--) {
    const { seat, move, choices } = game.log[index];
    const isRoutine = move.type === 'continue' || pacing.isRoutine?.(move, choices);
    if (!seats[seat].bot && !isRoutine) return index;
  }
  return -1;
}

/** Only its maker is told a move as it was made. The others get what the ruleset has put in its shared `history`. */
function causeFor<V extends View>(cause: Cause<V>, { state }: Position<V>, { seat }: Viewer): Cause<V> {
  if (cause.type !== 'move' || cause.seat === seat || cause.move.type === 'continue') return cause;
  return { ...cause, move: state.history.at(-1)?.move ?? { type: cause.move.type } };
}

/** An update that is turned into text at once need not be detached from the game. */
export function updateFor<V extends View>(
  ruleset: Ruleset<V>,
  event: HostEvent<V>,
  viewer: Viewer,
  detach = copy,
): Update<V> {
  const { version, cause, game, position, deadline } = event;
  const view = viewOf(ruleset, position, viewer.seat, detach);
  if (position.phase === 'scored') Object.assign(view, { turn: null, legalMoves: [] });
  const moves = movesFor(viewer, position);
  return {
    version,
    cause: detach(causeFor(cause, position, viewer)),
    view,
    seats: detach(seatsOf(game.setup)),
    moves: detach(moves),
    isForced: isForced(ruleset, moves),
    can: {
      hint: mayAskForHint(viewer, position),
      ...(viewer.mayUndo && { undo: lastDecision(ruleset, game) >= 0 }),
    },
    ...(deadline && { deadline }),
    ...(position.phase === 'over' && { seed: game.seed }),
  };
}
