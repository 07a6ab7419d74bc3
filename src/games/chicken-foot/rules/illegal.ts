import { parseTile } from 'pipworks/kit/tiles';
import { normalisePlay, type TrainMove } from 'pipworks/kit/trains';
import { footOf, trains, type ChickenState } from './rules.js';

/** An end is a tile, and may be written as one. */
export function normaliseMove(
  move: Record<string, unknown>,
  legal: readonly TrainMove[],
): Record<string, unknown> {
  return normalisePlay(move, legal, (end) => parseTile(end) ?? end);
}

export function whyNot(
  state: ChickenState,
  _phase: string,
  move: Record<string, unknown>,
): string | undefined {
  return trains.whyNot(state, move, () => {
    const { end, toes } = footOf(state)!;
    return `${end} needs ${toes} more first`;
  });
}
