import { best, range, sum } from '../../../engine/data.js';
import { accuracyOf } from '../../../engine/review/grade.js';
import type { Analysis, View } from '../../../engine/view.js';
import type { Choice } from '../../../host/protocol/game.js';

/** What a game's graded choices add up to. */

/** The end of a game, as one seat has it. */
export interface Outcome {
  seat: number;
  /** Seats that are this far apart are partners. */
  sides: number;
  isLowBest: boolean;
  scores: number[];
  winners: number[];
  /** How many moves the game had. */
  total: number;
}

/** After `step` moves. */
export interface Point {
  step: number;
  value: number;
}

export interface Course {
  /** A chance of winning, a lead over the other sides, or a lone player's own score. */
  of: 'chance' | 'lead' | 'score';
  /** Whether lower is better. */
  isUpsideDown: boolean;
  points: Point[];
}

/** All in `unit`. `theirs - ours + luck` is how much better the game went than an even one. */
export interface Credit {
  unit: Analysis['unit'];
  /** What this side's moves lost, and the other sides' on average. */
  ours: number;
  theirs: number;
  luck: number;
}

export function shareOf({ loss, stake }: Choice<View>): number {
  return loss / stake;
}

export function accuracyAt(choices: readonly Choice<View>[], seat: number): number | null {
  return accuracyOf(choices.filter((choice) => choice.seat === seat).map(shareOf));
}

/** A game may value a few of its moves otherwise, as dominoes does its calls. */
function usualUnit(choices: readonly Choice<View>[]): Analysis['unit'] {
  return best(['points', 'win-chance'], (unit) => choices.filter((choice) => choice.unit === unit).length);
}

function leadAt(scores: number[], { seat, sides, isLowBest }: Outcome): number {
  const others = range(sides).filter((side) => side !== seat % sides);
  const lead = scores[seat] - sum(others.map((side) => scores[side])) / others.length;
  return isLowBest ? -lead : lead;
}

function shareOfWin({ seat, sides, scores, winners }: Outcome): number {
  return winners.includes(seat) ? scores.length / sides / winners.length : 0;
}

/**
 * What the seat could expect, by what it could see, before and after each of its choices: its chance, or else the score
 * so far with what the round should still bring. The end comes once the game `isWhole`.
 */
export function courseOf(choices: readonly Choice<View>[], outcome: Outcome, isWhole: boolean): Course {
  const { seat, sides, scores, total, isLowBest } = outcome;
  const unit = usualUnit(choices);
  const of = unit === 'win-chance' ? 'chance' : sides > 1 ? 'lead' : 'score';
  const soFar = (all: number[]): number =>
    of === 'chance' ? 0 : of === 'lead' ? leadAt(all, outcome) : all[seat];
  const isUpsideDown = of === 'score' && isLowBest;
  const better = isUpsideDown ? -1 : 1;
  const points = choices
    .filter((choice) => choice.seat === seat && choice.unit === unit)
    .flatMap((choice) => [
      { step: choice.index, value: soFar(choice.scores) + choice.value + better * choice.loss },
      { step: choice.index + 1, value: soFar(choice.scores) + choice.value },
    ]);
  // Alone, nothing is known of what to expect until the first choice.
  const start = { chance: 1 / sides, lead: 0, score: points[0]?.value ?? scores[seat] };
  if (points[0]?.step !== 0) points.unshift({ step: 0, value: start[of] });
  if (isWhole) points.push({ step: total, value: of === 'chance' ? shareOfWin(outcome) : soFar(scores) });
  return { of, isUpsideDown, points };
}

/** The value on the course after `step` moves. */
export function valueAt({ points }: Course, step: number): number {
  const next = points.findIndex((point) => point.step >= step);
  if (next <= 0) return points.at(next)!.value;
  const [from, to] = [points[next - 1], points[next]];
  return from.value + ((to.value - from.value) * (step - from.step)) / (to.step - from.step);
}

/** Whatever of the result the moves do not account for is luck. Alone, there is no even game to measure luck from. */
export function creditOf(choices: readonly Choice<View>[], outcome: Outcome): Credit | undefined {
  const { seat, sides, scores } = outcome;
  if (sides < 2 || !choices.length) return undefined;
  const unit = usualUnit(choices);
  const lostBy = (isOurs: boolean): number =>
    sum(
      choices
        .filter((each) => each.unit === unit && (each.seat % sides === seat % sides) === isOurs)
        .map(({ loss }) => loss),
    );
  const [ours, theirs] = [lostBy(true), lostBy(false) / (sides - 1)];
  const result = unit === 'points' ? leadAt(scores, outcome) : shareOfWin(outcome) - 1 / sides;
  return { unit, ours, theirs, luck: result + ours - theirs };
}
