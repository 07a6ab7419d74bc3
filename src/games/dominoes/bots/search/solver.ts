import {
  best,
  focusAmong,
  range,
  type Analysis,
  type Focus,
  type Random,
  type Sliced,
} from 'pipworks/kit/rules';
import { isKnockPlainlyBogus, offeredCall, worthOfTalk } from '../talk.js';
import { isTalk } from '../../rules/calls.js';
import { countSides } from '../../rules/scoring/facts.js';
import type { DominoMove } from '../../rules/state.js';
import { signature, type DominoView } from '../../rules/view.js';
import { suitsMasks } from './block/position.js';
import { searchBlock } from './block/search.js';
import { searchAny } from './general-search.js';
import { outlook, typicalGain } from './outlook.js';

export interface DominoAnalysis extends Analysis<DominoMove> {
  /** The points that the mover's side expects from the rest of this hand, less the mean of the other sides'. */
  margin: number;
}

/** For each legal move, the first that comes to the same. */
function twinsOf(view: DominoView): number[] {
  const names = view.legalMoves.map((move) => signature(view, move));
  return names.map((name) => names.indexOf(name));
}

function* search(
  view: DominoView,
  random: Random,
  narrow: boolean,
  focus?: Focus<DominoMove>,
): Sliced<DominoAnalysis[]> {
  const twins = twinsOf(view);
  const distinct = range(twins.length).filter((index) => twins[index] === index);
  const placeOf = (index: number): number => distinct.indexOf(twins[index]);
  const worths = yield* (suitsMasks(view) ? searchBlock : searchAny)(
    view,
    distinct.map((index) => view.legalMoves[index]),
    random,
    { narrow, focus: focusAmong(view.legalMoves, focus, placeOf) },
  );
  return view.legalMoves
    .map((move, index) => ({ move, ...worths[placeOf(index)], unit: 'win-chance' as const }))
    .sort((a, b) => b.value - a.value || 0)
    .map((analysis) => ({ ...analysis, value: Math.min(1, Math.max(0, analysis.value)) }));
}

export function* analyse(
  view: DominoView,
  random: Random,
  _effort?: number,
  focus?: Focus<DominoMove>,
): Sliced<DominoAnalysis[]> {
  const { legalMoves, options, scores } = view;
  if (view.phase === 'scored') {
    const sides = countSides(options);
    const value = outlook(view, view.seat! % sides)(scores.slice(0, sides));
    return [{ move: legalMoves[0], value, unit: 'win-chance', exact: false, margin: 0 }];
  }
  if (!isTalk(view)) return yield* search(view, random, false, focus);
  const worth = worthOfTalk(view);
  return legalMoves
    .map((move) => ({ move, value: worth(move), unit: 'points' as const, exact: false, margin: worth(move) }))
    .sort((a, b) => b.value - a.value);
}

/** In a match that is all but decided, a hand still counts for this much, so that trifles are not taken for blunders. */
const LEAST_STAKE = 0.05;

/** Talk is valued in points, and play by the chance of winning the match. */
export function stake(view: DominoView): number {
  const { options, scores, seat } = view;
  const gain = typicalGain(options);
  if (isTalk(view)) return 2 * gain;
  const sides = countSides(options);
  const chance = outlook(view, seat! % sides);
  const after = (winner: number): number =>
    chance(scores.slice(0, sides).map((score, side) => score + (side === winner % sides ? gain : 0)));
  return Math.max(LEAST_STAKE, after(seat!) - after(seat! + 1));
}

/** The hard bot forgets no call and misses no fault. */
export function* choose(view: DominoView, random: Random): Sliced<DominoMove> {
  if (isTalk(view)) return best(view.legalMoves, worthOfTalk(view));
  const bogus = offeredCall(view, 'bogus');
  const certain = bogus && isKnockPlainlyBogus(view) ? bogus : offeredCall(view, 'domino');
  if (certain) return certain;
  if (twinsOf(view).every((twin) => twin === 0)) return view.legalMoves[0];
  return (yield* search(view, random, true))[0].move;
}
