import { RANK, rankOf } from 'pipworks/kit/cards';
import { range, sum } from 'pipworks/kit/rules';
import type { DiceCardsOptions } from './options.js';

/** Which cards a roll offers. A set of ranks is a number here, in which bit 1 is the Ace and bit 13 the King. */

export type MatchRules = Pick<DiceCardsOptions, 'sides' | 'match' | 'matchDice'>;

/** Beside the ranks: two 1s, and two of the highest face. They count once the Two, or the Queen, has gone. */
const PAIR = { low: 1 << 14, high: 1 << 15 };

export const RESULT_OF: Record<MatchRules['match'][number], (faces: number[]) => number> = {
  sum,
  difference: (faces) => 2 * Math.max(...faces) - sum(faces),
  product: (faces) => faces.reduce((product, face) => product * face),
};

/** Every choice of `size` of the items, each in their order. */
function groupsOf(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, last) =>
    groupsOf(items.slice(0, last), size - 1).map((rest) => [...rest, item]),
  );
}

const positions: number[][][][] = [];

/** The same of a roll's positions, which a bot asks for thousands of times a move. */
export function positionsOf(dice: number, size: number): number[][] {
  positions[dice] ??= [];
  positions[dice][size] ??= groupsOf(range(dice), size);
  return positions[dice][size];
}

/** The ranks that a roll makes whatever is on the table, and its pairs. */
export function madeBy(dice: readonly number[], { sides, match, matchDice }: MatchRules): number {
  let made = 0;
  for (const size of matchDice) {
    for (const group of positionsOf(dice.length, size)) {
      const faces = group.map((position) => dice[position]);
      for (const way of match) {
        const result = RESULT_OF[way](faces);
        if (result >= RANK.ace && result <= RANK.king) made |= 1 << result;
      }
    }
  }
  const ownRule = (face: number, rank: number, pair: number): number => {
    const count = dice.filter((die) => die === face).length;
    return count > 2 ? 1 << rank : count === 2 ? pair : 0;
  };
  return made | ownRule(1, RANK.ace, PAIR.low) | ownRule(sides, RANK.king, PAIR.high);
}

export function has(ranks: number, rank: number): boolean {
  return (ranks & (1 << rank)) !== 0;
}

export function ranksOf(cards: readonly string[]): number {
  return cards.reduce((ranks, card) => ranks | (1 << rankOf(card)), 0);
}

/** The ranks on the `table` that are offered by a roll which has `made` these. */
export function offeredOn(table: number, made: number): number {
  const ace = made & PAIR.low && !has(table, RANK.two) ? 1 << RANK.ace : 0;
  const king = made & PAIR.high && !has(table, RANK.queen) ? 1 << RANK.king : 0;
  return (made | ace | king) & table;
}

export function offers(dice: readonly number[], cards: readonly string[], rules: MatchRules): number {
  return offeredOn(ranksOf(cards), madeBy(dice, rules));
}
