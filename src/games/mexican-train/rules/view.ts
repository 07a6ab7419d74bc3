import type { View } from 'pipworks/kit/rules';
import { trainView, type TrainPieces } from 'pipworks/kit/trains';
import type { MexicanTrainOptions } from './options.js';
import type { MexicanPlayed, MexicanState, Train } from './rules.js';

interface Pieces extends TrainPieces<Train> {
  /** The trains that end in an open double, in the order in which they have to be covered. */
  doubles: string[];
  /** How many seats have yet to finish a first turn of `opening="chain"`. */
  toOpen: number;
}

export interface MexicanTrainView
  extends View<MexicanTrainOptions, MexicanPlayed, 'opening' | 'playing' | 'covering'>, Pieces {}

export function view(state: MexicanState, phase: string, seat: number | null): Pieces {
  return { ...trainView(state, phase, seat), doubles: state.doubles, toOpen: state.toOpen };
}
