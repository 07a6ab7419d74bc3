import type { View } from '../../engine/view.js';
import type { TrainOptions } from './options.js';
import type { Arm, TrainPlayed, TrainState } from './state.js';

export interface TrainPieces<A extends Arm = Arm> {
  /** This seat's tiles; empty for a spectator. */
  hand: string[];
  handSizes: number[];
  /** How many tiles are left to draw. */
  stock: number;
  /** The number of the double in the middle. */
  engine: number;
  /** Every end, whether or not it is open now. */
  arms: A[];
  /** Whether the seat on turn has had its draw. */
  drew: boolean;
  /** How the round ended; until then `null`. */
  ending: 'out' | 'blocked' | null;
  /** The tiles that were left at the round's end; until then `null`. */
  hands: string[][] | null;
}

export interface TrainView extends View<TrainOptions, TrainPlayed>, TrainPieces {}

/** What a seat may see of any train game: a ruleset's `view`. */
export function trainView<A extends Arm>(
  state: TrainState<TrainOptions, A>,
  _phase: string,
  seat: number | null,
): TrainPieces<A> {
  const { hands, stock, engine, arms, drew, ending } = state;
  return {
    hand: seat === null ? [] : hands[seat],
    handSizes: hands.map((hand) => hand.length),
    stock: stock.length,
    engine,
    arms,
    drew,
    ending,
    hands: ending && hands,
  };
}
