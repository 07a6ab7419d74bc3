import type { View } from 'pipworks/kit/rules';
import { piecesOf, type TrainMove, type TrainPieces } from 'pipworks/kit/trains';
import type { ChickenFootOptions } from './options.js';
import type { Branch, ChickenPlayed, ChickenState } from './rules.js';

export interface ChickenFootView
  extends View<ChickenFootOptions, ChickenPlayed, 'filling' | 'playing'>, TrainPieces<Branch> {}

export function view(state: ChickenState, _phase: string, seat: number | null): TrainPieces<Branch> {
  return piecesOf(state, seat);
}

/** Ends with the same number are alike. */
export function signature({ arms }: ChickenFootView, move: TrainMove): string {
  return move.type === 'play' ? `${move.tile} ${arms.find(({ end }) => end === move.end)!.pips}` : move.type;
}
