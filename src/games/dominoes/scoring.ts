import { best, indexesOf, range, sum } from '../../engine/data.js';
import { addPoints, sideOf } from '../../engine/rounds.js';
import { isDouble, pipsIn } from '../tiles/tiles.js';
import type { OpenEnds } from './line.js';
import type { DominoOptions } from './options.js';
import type { Ending } from './state.js';
import { variantOf } from './variants.js';

/** What a play that leaves these ends makes for a seat that has `score`. */
export function pointsInPlay(options: DominoOptions, openEnds: OpenEnds, score: number): number {
  const points = variantOf(options).inPlay?.points(openEnds) ?? 0;
  if (!options.slowFinish) return points;
  const needed = options.target! - score;
  return Math.min(points, needed <= 2 ? 1 : needed <= 3 ? 2 : points);
}

export function wouldOvershoot(options: DominoOptions, score: number, points: number): boolean {
  return !!variantOf(options).exactFinish && score + points > (options.target ?? Infinity);
}

export function credit(options: DominoOptions, scores: number[], seat: number, points: number): number[] {
  return points ? addPoints(scores, sideOf(options, seat), points) : scores;
}

export function isOut(options: DominoOptions, hands: readonly string[][], seat: number): boolean {
  const needed = variantOf(options).bothGoOut ? sideOf(options, seat) : [seat];
  return needed.every((member) => hands[member].length === 0);
}

/** More than any hand's pips. */
export const DOUBLE_BURDEN = 10_000;

/** The lightest side takes a block, and of its seats the lighter leads next. `null` for a tie. */
export function blockWinner(options: DominoOptions, hands: readonly string[][]): number | null {
  const burdens = range(options.teams ? 2 : options.players).map((seat) => {
    const tiles = sideOf(options, seat).flatMap((member) => hands[member]);
    return pipsIn(tiles) + (variantOf(options).doublesLoseBlocks && tiles.some(isDouble) ? DOUBLE_BURDEN : 0);
  });
  const lightest = indexesOf(burdens, Math.min(...burdens));
  return lightest.length > 1 ? null : best(sideOf(options, lightest[0]), (seat) => -pipsIn(hands[seat]));
}

/** Whose pips a hand's score is made of: the seats that add to it, those that are taken off, and whether the stock adds. */
export interface Counted {
  added: number[];
  taken: number[];
  hasStock: boolean;
}

export function whoCounts(
  options: DominoOptions,
  { how, winner }: Ending,
  hands: readonly string[][],
  stock: readonly string[],
): Counted {
  const scoring = how === 'lockdown' ? 'opponents' : options.scoring;
  if (winner === null || !scoring) return { added: [], taken: [], hasStock: false };
  const side = sideOf(options, winner);
  const own = side.filter((seat) => hands[seat].length);
  const others = [...hands.keys()].filter((seat) => !side.includes(seat));
  return {
    added: scoring === 'all' ? [...others, ...own] : others,
    taken: scoring === 'difference' ? own : [],
    hasStock: scoring === 'with-stock' && stock.length > 0,
  };
}

/** The sum behind a hand's score: each hand that is counted, then the stock. What is taken off is negative. */
export function termsOfCount(
  options: DominoOptions,
  ending: Ending,
  hands: readonly string[][],
  stock: readonly string[],
): number[] {
  const { added, taken, hasStock } = whoCounts(options, ending, hands, stock);
  return [
    ...added.map((seat) => pipsIn(hands[seat])),
    ...taken.map((seat) => -pipsIn(hands[seat])).filter(Boolean),
    ...(hasStock ? [pipsIn(stock)] : []),
  ];
}

/** The score for a count of pips. */
export function rounded(options: DominoOptions, pips: number): number {
  const { handsEnd } = variantOf(options);
  const step = 'step' in handsEnd ? handsEnd.step : 1;
  return Math.max(0, Math.round(pips / step) * step);
}

/** What the winner of a hand is due. */
export function pointsForHand(
  options: DominoOptions,
  ending: Ending,
  hands: readonly string[][],
  stock: readonly string[],
): number {
  const { handsEnd } = variantOf(options);
  if ('out' in handsEnd) return ending.how === 'out' ? handsEnd.out : handsEnd.block;
  return rounded(options, sum(termsOfCount(options, ending, hands, stock)));
}
