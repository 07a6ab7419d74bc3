import { best, sum } from '../../engine/data.js';
import { allRolls } from '../../engine/dice.js';
import { rankOf } from '../cards.js';
import { offers, pointsFor, type DiceCardsMove } from './rules.js';
import type { DiceCardsView } from './view.js';

/**
 * The rule of thumb: go for the points now, and re-roll when that is worth more on average.
 * Between equal cards take the likeliest, which leaves the next player the hard ones; when the
 * fewest points win, leave them the easy ones.
 */
export function medium({ dice, cards, options, legalMoves }: DiceCardsView): DiceCardsMove {
  const sign = options.win === 'most' ? 1 : -1;
  const ranks = cards.map(rankOf);
  const worth = (rank: number): number => sign * (pointsFor(rank, options) - Math.abs(rank - 7) / 1000);
  const bestOffer = (roll: number[]): number => {
    const offered = [...offers(roll, ranks).keys()];
    return offered.length ? Math.max(...offered.map(worth)) : 0;
  };

  return best(legalMoves, (move) => {
    if (move.type === 'take') return worth(rankOf(move.card));
    if (move.type !== 'reroll') return 0;
    const outcomes = allRolls(move.dice.length).map((faces) =>
      bestOffer(dice.map((face, die) => faces[move.dice.indexOf(die)] ?? face)),
    );
    // A re-roll has to gain more than a tie-break to be worth the table's time.
    return sum(outcomes) / outcomes.length - 0.01;
  });
}
