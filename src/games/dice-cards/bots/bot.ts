import { RANK, rankOf } from 'pipworks/kit/cards';
import { fallsOf } from 'pipworks/kit/dice';
import { best, range } from 'pipworks/kit/rules';
import { has, madeBy, offeredOn, ranksOf } from '../rules/match.js';
import { pointsFor, type DiceCardsMove } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';

/** What rolling the dice at `positions` again is worth on average, where `worth` says what taking a rank is. */
export function worthOfReroll(
  { dice, cards, options }: DiceCardsView,
  positions: readonly number[],
  worth: (rank: number) => number,
  ofPassing = 0,
): number {
  const kept = dice.filter((_, die) => !positions.includes(die));
  const table = ranksOf(cards);
  const liked = range(RANK.king, 1).sort((a, b) => worth(b) - worth(a));
  let total = 0;
  for (const fall of fallsOf(positions.length, options.sides)) {
    const offered = offeredOn(table, madeBy([...kept, ...fall.dice], options));
    total += fall.ways * (offered ? worth(liked.find((rank) => has(offered, rank))!) : ofPassing);
  }
  return total / options.sides ** positions.length;
}

/**
 * The rule of thumb: go for the points now, and re-roll when that is worth more on average. Between equal cards take
 * the one nearest to what two dice make most often, which leaves the next player the hard ones. Alone, or when the
 * fewest points win, leave the easy ones.
 */
export function medium(view: DiceCardsView): DiceCardsMove {
  const { options } = view;
  const sign = options.win === 'most' ? 1 : -1;
  const likeliest = options.match.includes('sum') ? options.sides + 1 : 0;
  const dislike = options.players > 1 ? 0.001 : -0.001;
  const worth = (rank: number): number =>
    sign * (pointsFor(rank, options) - dislike * Math.abs(rank - likeliest));
  return best(view.legalMoves, (move) => {
    if (move.type === 'take') return worth(rankOf(move.card));
    // A re-roll has to gain more than a tie-break to be worth the table's time.
    return move.type === 'reroll' ? worthOfReroll(view, move.dice, worth) - 0.01 : 0;
  });
}
