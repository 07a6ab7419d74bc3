import { botRandom } from '../bots/bot-move.js';
import { runSliced } from '../bots/slices.js';
import { copy, unique } from '../data.js';
import type { Ruleset, Solver } from '../ruleset.js';
import { sameMove, type Analysis, type MoveOf, type View } from '../view.js';
import { gradeOf, isGradeClear, lossOf, type Grade } from './grade.js';

/** What a move was worth beside the others, by what its seat could see. */
export interface Judgement<V extends View> {
  /** Best first. Moves far behind have rough figures. */
  analysis: Analysis<MoveOf<V>>[];
  /** The move itself, where it lost nothing. */
  best: MoveOf<V>;
  loss: number;
  /** What the round was being played for, in the same unit. */
  stake: number;
  grade: Grade;
}

/** Whether the moves differ in what they lead to. */
export function isRealChoice<V extends View>(ruleset: Ruleset<V>, view: V): boolean {
  return unique(view.legalMoves.map((move, index) => ruleset.signature?.(view, move) ?? index)).length > 1;
}

/** A solver that names no stake plays for the whole game, or for as many points as have been seen. */
function stakeOf<V extends View>(solver: Solver<V>, view: V, analysis: Analysis[]): number {
  if (solver.stake) return solver.stake(view);
  if (analysis[0].unit === 'win-chance') return 1;
  const figures = [...view.roundScores.flat(), ...analysis.map(({ value }) => value)];
  return 2 * figures.reduce((most, figure) => Math.max(most, Math.abs(figure)), 1);
}

export async function judgeMove<V extends View>(
  ruleset: Ruleset<V>,
  view: V,
  move: MoveOf<V>,
  seed = '0',
  signal?: AbortSignal,
): Promise<Judgement<V>> {
  const solver = await ruleset.solver();
  const named = solver.stake?.(view);
  const focus = named
    ? { move, isAnswered: (gap: number, error: number) => isGradeClear(gap / named, error / named) }
    : undefined;
  const analysis = await runSliced(solver.analyse(view, botRandom(view, seed), 1, focus), signal);
  const stake = stakeOf(solver, view, analysis);
  const made = analysis.find((each) => sameMove(each.move, move));
  const loss = made ? lossOf(analysis[0], made, stake) : 0;
  return copy({ analysis, best: loss ? analysis[0].move : move, loss, stake, grade: gradeOf(loss / stake) });
}
