import { filled, indexesOf } from './data.js';
import type { Input, State } from './ruleset.js';
import type { Options } from './view.js';

/** The bookkeeping of rounds and scores that every game does alike. */

/** The state that every game starts from. Its `round` is 0, and becomes 1 with the first deal. */
export function opening<O extends Options>(input: Input<O>): State<O, never> {
  const scores = filled(input.options.players, 0);
  return { ...input, round: 0, turn: 0, scores, winners: [], history: [] };
}

export function nextSeat(state: { options: Options }, seat: number): number {
  return (seat + 1) % state.options.players;
}

/** A seat and its partner, who sits opposite. */
export function sideOf({ teams }: { teams: boolean }, seat: number): number[] {
  return teams ? [seat % 2, (seat % 2) + 2] : [seat];
}

export function addPoints(scores: readonly number[], seats: readonly number[], points: number): number[] {
  return scores.map((score, seat) => (seats.includes(seat) ? score + points : score));
}

export function highest(scores: readonly number[]): number[] {
  return indexesOf(scores, Math.max(...scores));
}

export function lowest(scores: readonly number[]): number[] {
  return indexesOf(scores, Math.min(...scores));
}
