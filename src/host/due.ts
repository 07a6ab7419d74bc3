import { viewOf } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn, type Level } from '../engine/seats.js';
import type { MoveOf, View } from '../engine/view.js';
import type { Pace } from './protocol/game.js';
import type { Automatic, HostState } from './state.js';

/** A move that the host makes by itself. */
export interface Step<V extends View> {
  by: Automatic;
  /** How long it is waited for, thinking included. */
  ms: number;
  choose(signal: AbortSignal): MoveOf<V> | Promise<MoveOf<V>>;
}

/** Works out a bot's move, wherever this host does its thinking. */
export type Think<V extends View> = (view: V, level: Level, signal: AbortSignal) => Promise<MoveOf<V>>;

export const BETWEEN_ROUNDS_MS = 3000;

/** Whether the host makes this move for a person, as they have no other. */
export function isForced<V extends View>({ pacing }: Ruleset<V>, moves: readonly MoveOf<V>[]): boolean {
  return moves.length === 1 && !!pacing.forced?.includes(moves[0].type);
}

/** The next automatic step; `undefined` where the host waits. @throws what the rules throw. */
export function due<V extends View>(
  { ruleset, seats, position }: HostState<V>,
  { factor, isPaused, isTimed }: Pace,
  think: Think<V>,
): Step<V> | undefined {
  const { turn, phase, legal } = position;
  const choose = (): MoveOf<V> => legal[0];
  if (isPaused || turn === null) return undefined;
  if (phase === 'scored')
    return peopleIn(seats).length ? undefined : { by: 'bot', ms: factor * BETWEEN_ROUNDS_MS, choose };

  const level = seats[turn].bot;
  const hasNoChoice = isForced(ruleset, legal);
  if (!level && !hasNoChoice && !isTimed) return undefined;
  const view = viewOf(ruleset, position, turn);
  const ms = factor * ruleset.pacing.pause(view);
  if (level) return { by: 'bot', ms, choose: (signal) => think(view, level, signal) };
  if (hasNoChoice) return { by: 'forced', ms, choose };
  const chance = ruleset.pacing.timeout?.(view);
  return chance && { by: 'timeout', ms: chance.ms, choose: () => chance.move };
}
