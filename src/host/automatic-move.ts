import { botMove } from '../engine/bots/bot-move.js';
import type { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import { LEVELS, peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import type { MoveOf, View } from '../engine/view.js';
import type { Pace } from './protocol.js';

/** A move that the host makes by itself. */
export interface AutomaticMove<V extends View> {
  /** A bot's move, a person's only one, or the one that lets their chance go by. */
  kind: 'bot' | 'forced' | 'timeout';
  /** Milliseconds before it is made, thinking included. */
  pause: number;
  choose(signal: AbortSignal): MoveOf<V> | Promise<MoveOf<V>>;
}

/** The move of a function that has the seat on turn. Nothing where none has, or where it fails. */
export type AskOwnBot<V extends View> = (
  game: Game<V>,
  signal: AbortSignal,
) => Promise<MoveOf<V> | undefined> | undefined;

export const BETWEEN_ROUNDS_MS = 3000;

export function isForced<V extends View>({ pacing }: Ruleset<V>, moves: readonly MoveOf<V>[]): boolean {
  return moves.length === 1 && !!pacing.forced?.includes(moves[0].type);
}

/** What the host should do next; `undefined` where it waits for a person. */
export function nextAutomaticMove<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  pace: Pace,
  onBotFailure: (error: unknown) => void,
  askOwnBot?: AskOwnBot<V>,
): AutomaticMove<V> | undefined {
  const { turn, phase } = game.position;
  const seats = seatsOf(game.setup);
  if (turn === null) return undefined;
  if (phase === 'scored') {
    if (peopleIn(seats).length) return undefined;
    return { kind: 'bot', pause: pace.factor * BETWEEN_ROUNDS_MS, choose: () => game.legalMoves()[0] };
  }

  const view = game.view(turn);
  const pause = pace.factor * ruleset.pacing.pause(view);
  const level = seats[turn].bot;
  if (level) {
    const choose = async (signal: AbortSignal): Promise<MoveOf<V>> => {
      const asked = askOwnBot?.(game, signal);
      const own = asked && (await asked);
      if (own) return own;
      // A level that fails leaves the move to the next one down.
      for (const each of LEVELS.slice(0, LEVELS.indexOf(level) + 1).reverse()) {
        try {
          return await botMove(ruleset, view, each, game.seed, signal);
        } catch (error) {
          signal.throwIfAborted();
          onBotFailure(error);
        }
      }
      return view.legalMoves[0];
    };
    return { kind: 'bot', pause, choose };
  }

  if (isForced(ruleset, view.legalMoves)) return { kind: 'forced', pause, choose: () => view.legalMoves[0] };
  const timeout = pace.isTimed ? ruleset.pacing.timeout?.(view) : undefined;
  return timeout && { kind: 'timeout', pause: timeout.ms, choose: () => timeout.move };
}
