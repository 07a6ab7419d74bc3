import type { State } from '../../engine/ruleset.js';
import type { Played } from '../../engine/view.js';
import type { TrainOptions } from './options.js';

export type Play = { type: 'play'; tile: string; end: string };
export type TrainMove = Play | { type: 'draw' } | { type: 'pass' } | { type: 'continue' };

export interface TrainPlayed extends Played<TrainMove> {
  /** For a tile: the number that it was laid against. */
  on?: number;
  /** For a draw, or a pass that had to be made: the numbers that were open to the seat. */
  lacked?: number[];
}

/** A place where a tile may come to be laid. */
export interface Arm {
  end: string;
  /** The number that it needs. */
  pips: number;
}

export interface TrainState<
  O extends TrainOptions = TrainOptions,
  A extends Arm = Arm,
  P extends TrainPlayed = TrainPlayed,
> extends State<O, P> {
  hands: string[][];
  stock: string[];
  /** The number of the double in the middle. */
  engine: number;
  arms: A[];
  /** Whether the seat on turn has had its draw. */
  drew: boolean;
  ending: 'out' | 'blocked' | null;
}
