import { sum } from '../data.js';
import type { Analysis, Move } from '../view.js';

/** From a loss to a grade, and from grades to an accuracy. A `share` is a loss as a part of the round's stake. */

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One real choice of a game. */
export interface ReviewedMove<M extends Move = Move> {
  /** Its place among the save's moves. */
  index: number;
  seat: number;
  move: M;
  /** The move itself, where it lost nothing. */
  best: M;
  /** Never negative, and 0 where it is within an estimate's error. */
  loss: number;
  unit: Analysis['unit'];
  exact: boolean;
  grade: Grade;
}

/** The share from which a move is an inaccuracy, a mistake and a blunder. */
const COSTLY_FROM = [0.08, 0.16, 0.3];
/** An estimate rests on a model of the other players, which is not to be trusted for less than this share. */
const LEAST_ESTIMATED = 0.04;
/** In standard errors: what chance alone may make of two equal moves. */
const NOISE = 2;
/** An estimate that comes without its error is taken to have this one, as a share. */
const UNKNOWN_ERROR = 0.025;
const ROUNDING = 1e-9;

export function isCostly(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** How far a move is behind the best one; 0 where that could be noise. In some games the best value is the lowest. */
export function lossOf(best: Analysis, made: Analysis, stake: number): number {
  const gap = Math.abs(best.value - made.value);
  const noise = Math.max(LEAST_ESTIMATED * stake, NOISE * (made.error ?? UNKNOWN_ERROR * stake));
  return gap > (best.exact && made.exact ? ROUNDING : noise) ? gap : 0;
}

export function gradeOf(share: number): Grade {
  return share ? GRADES[1 + COSTLY_FROM.filter((from) => share >= from).length] : 'best';
}

/** Whether more samples would be unlikely to change the grade. Both figures are shares. */
export function isGradeClear(gap: number, error: number): boolean {
  return [LEAST_ESTIMATED, ...COSTLY_FROM].every((edge) => Math.abs(gap - edge) > NOISE * error);
}

/** The mean of the moves' marks, of 100. A move that loses a twelfth of the stake gets half. Any loss at all keeps it under 100. */
export function accuracyOf(shares: readonly number[]): number | null {
  if (!shares.length) return null;
  const marks = shares.map((share) => 1 / (1 + 5 * share) ** 2);
  const mean = Math.round((1000 * sum(marks)) / marks.length) / 10;
  return shares.some(Boolean) ? Math.min(99.9, mean) : mean;
}
