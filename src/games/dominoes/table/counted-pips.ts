import { isSettled, range } from 'pipworks/kit/rules';
import { pipsIn } from 'pipworks/kit/tiles';
import { countsStock, signOf } from '../rules/scoring/count.js';
import type { DominoView } from '../rules/view.js';

/** Whose pips a hand's score is made of: the seats that add to it, those that are taken off, and whether the stock adds. */
export function countedIn({ options, ending, hands, stockTiles }: DominoView): {
  added: number[];
  taken: number[];
  hasStock: boolean;
} {
  const seats = range(options.players).filter((seat) => hands![seat].length);
  const withSign = (sign: number): number[] =>
    seats.filter((seat) => signOf(options, ending!, seat) === sign);
  return {
    added: withSign(1),
    taken: withSign(-1),
    hasStock: countsStock(options, ending!) && !!stockTiles?.length,
  };
}

/** The sum behind a hand's score: each hand that is counted, then the stock. What is taken off is negative. */
export function termsOfCount(view: DominoView): number[] {
  const { added, taken, hasStock } = countedIn(view);
  return [
    ...added.map((seat) => pipsIn(view.hands![seat])),
    ...taken.map((seat) => -pipsIn(view.hands![seat])).filter(Boolean),
    ...(hasStock ? [pipsIn(view.stockTiles!)] : []),
  ];
}

/** With the rocks call, the pips are the players' to count until the hand is scored. */
export function arePipsShown(view: DominoView): boolean {
  return isSettled(view) || !view.ending;
}
