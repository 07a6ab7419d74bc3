import type { AnyMachineSnapshot } from 'xstate';
import { phaseOf } from './chart.js';
import { copy } from './data.js';
import type { Ruleset, State } from './ruleset.js';
import { isSettled, type MoveOf, type View } from './view.js';

/** The totals after a round, and the rounds before it. Positions share their past, so a round costs no copying. */
interface ScoreSheet {
  totals: number[];
  earlier?: ScoreSheet;
}

/** The least from which a position can be had again. */
export interface Checkpoint {
  snapshot: AnyMachineSnapshot;
  phase: string;
  sheet?: ScoreSheet;
}

/** Where a game stands after some move. It holds every secret, and never changes. */
export interface Position<V extends View> extends Checkpoint {
  state: State;
  /** `null` when the game is over. */
  turn: number | null;
  legal: MoveOf<V>[];
}

/** `earlier` is the score sheet before the move that led here. A move that settles a round adds a line to it. */
export function checkpointOf(snapshot: AnyMachineSnapshot, earlier?: ScoreSheet): Checkpoint {
  const phase = phaseOf(snapshot);
  const sheet = isSettled({ phase }) ? { totals: snapshot.context.scores, earlier } : earlier;
  return { snapshot, phase, sheet };
}

function legalMovesOf<V extends View>(ruleset: Ruleset<V>, state: State, phase: string): MoveOf<V>[] {
  if (phase === 'over') return [];
  return phase === 'scored' ? [{ type: 'continue' }] : ruleset.legalMoves(state, phase);
}

export function positionAt<V extends View>(
  ruleset: Ruleset<V>,
  { snapshot, phase, sheet }: Checkpoint,
): Position<V> {
  const state: State = snapshot.context;
  const turn = phase === 'over' ? null : state.turn;
  return { snapshot, sheet, state, phase, turn, legal: legalMovesOf(ruleset, state, phase) };
}

export function roundScoresOf<V extends View>(
  ruleset: Ruleset<V>,
  { sheet, state }: Position<V>,
): number[][] {
  const startedWith = ruleset.startingScore?.(state.options) ?? 0;
  const rows: number[][] = [];
  for (let line = sheet; line; line = line.earlier) {
    const { totals, earlier } = line;
    rows.push(totals.map((total, seat) => total - (earlier?.totals[seat] ?? startedWith)));
  }
  return rows.reverse();
}

/** What `seat` may know of a position, as a copy; with `null`, what a spectator sees. `detach` makes the copy. */
export function viewOf<V extends View>(
  ruleset: Ruleset<V>,
  position: Position<V>,
  seat: number | null,
  detach = copy,
): V {
  const { state, phase, turn, legal } = position;
  const { options, round, scores, winners, history } = state;
  const shared: View = {
    phase,
    round,
    turn,
    seat,
    scores,
    roundScores: roundScoresOf(ruleset, position),
    winners,
    legalMoves: seat === turn ? legal : [],
    options,
    history,
  };
  return detach(Object.assign(shared, ruleset.view(state, phase, seat))) as V;
}
