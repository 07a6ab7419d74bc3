import { sideOf } from '../../engine/rounds.js';
import { isSettled } from '../../engine/view.js';
import type { DominoView } from '../../games/dominoes/view.js';

/** Whose pips a hand's score is made of: the seats that add to it, those that are taken off, and whether the stock adds. */
export function countedIn({ options, ending, hands, stockTiles }: DominoView): {
  added: number[];
  taken: number[];
  hasStock: boolean;
} {
  const winner = ending?.winner ?? null;
  const scoring = winner === null ? null : ending!.how === 'lockdown' ? 'opponents' : options.scoring;
  const own = scoring ? sideOf(options, winner!).filter((seat) => hands![seat].length) : [];
  const others = scoring ? [...hands!.keys()].filter((seat) => !sideOf(options, winner!).includes(seat)) : [];
  return {
    added: scoring === 'all' ? [...others, ...own] : others,
    taken: scoring === 'difference' ? own : [],
    hasStock: scoring === 'with-stock' && !!stockTiles?.length,
  };
}

/** With the rocks call, the pips are the players' to count until the hand is scored. */
export function arePipsShown(view: DominoView): boolean {
  return isSettled(view) || !view.ending;
}
