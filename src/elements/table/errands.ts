import { chooseMove } from '../../engine/bots.js';
import type { Game } from '../../engine/game.js';
import type { Seat } from '../../engine/seats.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { TableState } from './context.js';
import type { Errand } from './pacer.js';

const BETWEEN_ROUNDS_MS = 3000;
export const LAPSE_MS = 3500;

/** A pass with no alternative, which the table plays for the person. */
export function isForced(moves: readonly { type: string }[]): boolean {
  return moves.length === 1 && moves[0].type === 'pass';
}

/** What the table should do next by itself; `undefined` where it waits for a person. */
export function nextErrand<V extends View>(
  game: Game<V>,
  seats: readonly Seat[],
  { view, moves, definition }: TableState<V>,
  pace: number,
  onSolverFailure: () => void,
): Errand | undefined {
  const { turn } = view;
  if (turn === null) return undefined;
  const pause = pace * (view.phase === 'scored' ? BETWEEN_ROUNDS_MS : definition.pause(view));
  const playing = (move: MoveOf<V>) => (): void => game.play(move);
  if (isForced(moves)) return { pause, prepare: async () => playing(moves[0]) };

  const level = seats[turn].bot;
  if (!level || moves.length) return undefined;
  return {
    pause,
    async prepare(signal) {
      const { ruleset } = definition;
      const loaded = level !== 'hard' || (await ruleset.solver().catch(onSolverFailure));
      signal.throwIfAborted();
      const thinking = { level: loaded ? level : 'medium', seed: game.seed, signal } as const;
      return playing(await chooseMove(ruleset, game.view(turn), thinking));
    },
  };
}
