import { isRecord, unique } from './data.js';
import { either, IllegalMoveError, quote } from './errors.js';
import type { Position } from './position.js';
import type { Ruleset } from './ruleset.js';
import { sameMove, type MoveOf, type View } from './view.js';

/** The legal move that `given` means, if any. */
export function findMove<V extends View>(
  ruleset: Pick<Ruleset<V>, 'normaliseMove'>,
  { legal, state }: { legal: MoveOf<V>[]; state: Pick<V, 'options'> },
  given: unknown,
): MoveOf<V> | undefined {
  if (!isRecord(given)) return undefined;
  const asGiven = legal.find((move) => sameMove(move, given));
  if (asGiven || !ruleset.normaliseMove) return asGiven;
  const normalised = ruleset.normaliseMove(given, legal, state.options);
  return legal.find((move) => sameMove(move, normalised));
}

const EXAMPLES = 4;

export function whyNot<V extends View>(ruleset: Ruleset<V>, position: Position<V>, given: unknown): string {
  const { state, phase, legal } = position;
  if (!isRecord(given) || typeof given.type !== 'string') return 'a move is an object with a "type"';
  if (phase === 'over') return 'the game is over';
  if (phase === 'scored') return 'the round is over, and the only move is continue';
  const reason = ruleset.whyNot?.(
    state,
    phase,
    ruleset.normaliseMove?.(given, legal, state.options) ?? given,
  );
  if (reason) return reason.replace(/\.$/, '');
  const alike = legal.filter((move) => move.type === given.type);
  if (!alike.length)
    return `seat ${state.turn} can only ${either(unique(legal.map((move) => move.type)))} now`;
  return `it must be like ${either(alike.slice(0, EXAMPLES).map(quote))}`;
}

export function illegalMove<V extends View>(
  ruleset: Ruleset<V>,
  position: Position<V>,
  given: unknown,
): IllegalMoveError {
  return new IllegalMoveError(`Cannot play ${quote(given)}: ${whyNot(ruleset, position, given)}.`);
}
