import { normalise, quote } from 'pipworks/kit/rules';
import { normalisePlay, type TrainMove } from 'pipworks/kit/trains';
import { mayStop, trains, type MexicanState } from './rules.js';

/** A seat may be given as a number. */
export function normaliseMove(
  move: Record<string, unknown>,
  legal: readonly TrainMove[],
): Record<string, unknown> {
  return normalisePlay(move, legal, (end) =>
    typeof end === 'number'
      ? String(end)
      : typeof end === 'string' && /^\D+$/.test(end)
        ? normalise(end)
        : end,
  );
}

export function whyNot(
  state: MexicanState,
  _phase: string,
  move: Record<string, unknown>,
): string | undefined {
  const { turn, toOpen, doubles } = state;
  if (mayStop(state, turn) && move.type !== 'play') return undefined;
  return trains.whyNot(state, move, ({ end }) => {
    if (toOpen) return `a first turn is on the seat's own train, ${quote(String(turn))}`;
    return doubles.length
      ? `the double on ${quote(doubles[0])} has to be covered first`
      : `the train of seat ${end} is not marked`;
  });
}
