import type { OpenEnds } from '../line.js';
import type { DominoOptions } from '../options.js';
import { variantOf } from '../variants/variants.js';
import { BONUSES, type Bonus, type Moment } from './bonuses.js';
import { countsPips, pointsForHand } from './count.js';
import { countSides, type Ending, type HandFacts } from './facts.js';

/** Every point of a hand is given here, to the rules and to the search alike, but for those of a challenge. */

/** A change in the score of a seat and its partner. */
export interface Award {
  seat: number;
  /** Negative for a reset. */
  points: number;
  /** `ends` is for a tile's score in play, `pips` for a hand's count, and `hand` for its fixed worth. */
  reason: 'ends' | 'pips' | 'hand' | 'muggins' | 'bogus' | 'reset' | Bonus['reason'];
  /** Where its move stands in `history`. Left out for the hand's end. */
  move?: number;
}

/** A hand that keeps score. `scoreOf` follows each award at once. */
export interface ScoredHand extends HandFacts {
  give(seat: number, points: number, reason: Award['reason']): void;
}

/** What a tile that leaves these ends makes for a seat that has `score`. */
export function pointsMade(options: DominoOptions, openEnds: OpenEnds, score: number): number {
  const points = variantOf(options).ends?.points(openEnds) ?? 0;
  if (!options.slowFinish) return points;
  const needed = options.target! - score;
  return Math.min(points, needed <= 2 ? 1 : needed <= 3 ? 2 : points);
}

export function wouldOvershoot(options: DominoOptions, score: number, points: number): boolean {
  return !!variantOf(options).hasExactTarget && score + points > (options.target ?? Infinity);
}

/** The same as `pointsMade`, but nothing where that would pass an exact target. */
export function pointsKept(options: DominoOptions, openEnds: OpenEnds, score: number): number {
  const points = pointsMade(options, openEnds, score);
  return points && wouldOvershoot(options, score, points) ? 0 : points;
}

/**
 * Scores `claimed` of the points that the last tile has `made`. What was made is one score, together with the point for
 * going out, so claiming less does not get it under an exact target. Returns that score if it is lost, and otherwise 0.
 */
export function scoreEnds(hand: ScoredHand, made: number, claimed = made): number {
  const { options, last } = hand;
  const variant = variantOf(options);
  const forGoingOut = variant.isOut(hand, last.seat) ? variant.pointsForHand(0, true) : 0;
  const whole = made + forGoingOut;
  if (claimed + forGoingOut > 0 && wouldOvershoot(options, hand.scoreOf(last.seat), whole)) return whole;
  if (claimed) hand.give(last.seat, claimed, 'ends');
  return 0;
}

export function scoreBonuses(hand: ScoredHand, moment: Moment, seat = hand.last.seat): void {
  for (const bonus of BONUSES) {
    const points = bonus.when === moment ? bonus.points(hand) : 0;
    if (points) hand.give(seat, points, bonus.reason);
  }
}

function resetIfAllHaveScored(hand: ScoredHand): void {
  const sides = countSides(hand.options);
  for (let side = 0; side < sides; side++) if (!hand.scoreOf(side)) return;
  for (let side = 0; side < sides; side++) hand.give(side, -hand.scoreOf(side), 'reset');
}

/** Scores a hand that somebody has won. With the rocks call, the `count` may be another figure, or another seat's. */
export function scoreHand(hand: ScoredHand, ending: Ending, count?: { seat: number; points: number }): void {
  const { options } = hand;
  const winner = ending.winner!;
  const points = count?.points ?? pointsForHand(hand, ending);
  const seat = count?.seat ?? winner;
  if (points && !wouldOvershoot(options, hand.scoreOf(seat), points))
    hand.give(seat, points, countsPips(options) ? 'pips' : 'hand');
  scoreBonuses(hand, 'won', winner);
  if (ending.how === 'out') scoreBonuses(hand, 'out', winner);
  if (options.sixLove) resetIfAllHaveScored(hand);
}
