import type { View } from '../../engine/view.js';
import { piecesOf, type TrainPieces } from '../trains/view.js';
import type { ChickenFootOptions } from './options.js';
import type { Branch, ChickenPlayed, ChickenState } from './rules.js';

export interface ChickenFootView
  extends View<ChickenFootOptions, ChickenPlayed, 'filling' | 'playing'>, TrainPieces<Branch> {}

export function view(state: ChickenState, _phase: string, seat: number | null): TrainPieces<Branch> {
  return piecesOf(state, seat);
}
