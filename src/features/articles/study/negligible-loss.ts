import { sameMove, type Analysis, type Move } from '../../../engine/view.js';

/** For a puzzle or a lesson: smaller losses are not worth a player's notice, or are within an estimate's noise. */
const NEGLIGIBLE = {
  exact: { points: 0.005, 'win-chance': 0.005 },
  estimate: { points: 0.05, 'win-chance': 0.02 },
};

/** How much worse a move is than the best; 0 where it is as good. */
export function lossOf(analysis: readonly Analysis[], move: Move): number {
  const [best] = analysis;
  // In some games the best value is the lowest.
  const loss = Math.abs(best.value - analysis.find((each) => sameMove(each.move, move))!.value);
  return loss > NEGLIGIBLE[best.exact ? 'exact' : 'estimate'][best.unit] ? loss : 0;
}
