import type { View } from '../../engine/view.js';
import { endsOf, noOpenEnds, withTile, type End, type Laid, type OpenEnds } from './line.js';
import type { DominoOptions } from './options.js';
import type { DominoPhase, DominoPlayed, DominoState, Ending } from './state.js';
import { variantOf } from './variants.js';

interface Pieces {
  /** This seat's tiles; empty for a spectator. */
  hand: string[];
  handSizes: number[];
  /** How many tiles are in the stock, the reserve included. */
  stock: number;
  /** The number open at each end. */
  ends: Partial<Record<End, number>>;
  /** The tiles laid, in the order of play. */
  line: Laid[];
  /** `null` while the hand is in play. */
  ending: Ending | null;
  /** Every seat's tiles, once the hand has ended; until then `null`. */
  hands: string[][] | null;
  /** The stock's tiles, once the hand has ended and only where they are counted; else `null`. */
  stockTiles: string[] | null;
}

export interface DominoView extends View<DominoOptions, DominoPlayed, DominoPhase>, Pieces {}

export function view(state: DominoState, _phase: string, seat: number | null): Pieces {
  const { hands, stock, openEnds, line, ending, options } = state;
  return {
    hand: seat === null ? [] : hands[seat],
    handSizes: hands.map((hand) => hand.length),
    stock: stock.length,
    ends: endsOf(openEnds),
    line,
    ending,
    hands: ending ? hands : null,
    stockTiles: ending && options.scoring === 'with-stock' ? stock : null,
  };
}

export function openEndsOf({ line, options }: Pick<DominoView, 'line' | 'options'>): OpenEnds {
  return line.reduce(
    (openEnds, laid) => withTile(openEnds, laid, !!variantOf(options).spinner),
    noOpenEnds(),
  );
}
