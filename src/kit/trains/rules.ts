import { sum } from '../../engine/data.js';
import { formatTile, pipsOf } from '../tiles/tiles.js';
import type { TrainOptions } from './options.js';
import type { TrainPlayed } from './state.js';

/** The double that a round grows from. */
export function engineOf({ set }: { set: number }, round: number): string {
  return formatTile(set - round + 1, set - round + 1);
}

export function starterOf({ players }: TrainOptions, round: number): number {
  return (round - 1) % players;
}

/** What a tile costs whoever is left with it. */
export function costOf({ doubleBlank }: TrainOptions, tile: string): number {
  return pipsOf(tile) || doubleBlank;
}

export function costOfHand(options: TrainOptions, hand: readonly string[]): number {
  return sum(hand.map((tile) => costOf(options, tile)));
}

/** This round's tiles on the table, in the order laid, without the engine. */
export function laidIn({ history }: { history: readonly TrainPlayed[] }): string[] {
  return history.flatMap(({ move }) => (move.type === 'play' ? [move.tile] : []));
}
