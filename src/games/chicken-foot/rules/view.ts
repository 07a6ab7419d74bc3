import type { View } from 'pipworks/kit/rules';
import type { TrainMove, TrainPieces } from 'pipworks/kit/trains';
import type { ChickenFootOptions } from './options.js';
import type { Branch, ChickenPlayed } from './rules.js';

export interface ChickenFootView
  extends View<ChickenFootOptions, ChickenPlayed, 'filling' | 'playing'>, TrainPieces<Branch> {}

/** Ends with the same number are alike. */
export function signature({ arms }: ChickenFootView, move: TrainMove): string {
  return move.type === 'play' ? `${move.tile} ${arms.find(({ end }) => end === move.end)!.pips}` : move.type;
}
