import { isSettled } from '../../engine/view.js';
import { whoCounts, type Counted } from '../../games/dominoes/scoring.js';
import type { DominoView } from '../../games/dominoes/view.js';

/** Of a hand that has ended. */
export function countedIn({ options, ending, hands, stockTiles }: DominoView): Counted {
  return whoCounts(options, ending!, hands!, stockTiles ?? []);
}

/** With the rocks call, the pips are the players' to count until the hand is scored. */
export function arePipsShown(view: DominoView): boolean {
  return isSettled(view) || !view.ending;
}
