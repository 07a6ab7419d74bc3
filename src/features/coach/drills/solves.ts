import { gradeOf, isCostly, lossOf } from '../../../engine/review/grade.js';
import { sameMove, type MoveOf, type View } from '../../../engine/view.js';
import type { Drill } from '../progress/schedule.js';

/** Whether a move would not have been called a mistake. */
export function solves<V extends View>({ analysis, stake, move: made }: Drill<V>, move: MoveOf<V>): boolean {
  const found = analysis.find((each) => sameMove(each.move, move));
  return !!found && !sameMove(move, made) && !isCostly(gradeOf(lossOf(analysis[0], found, stake) / stake));
}
