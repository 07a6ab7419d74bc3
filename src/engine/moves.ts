import { isRecord, unique } from './data.js';
import { either, IllegalMoveError, quote } from './errors.js';
import type { Move, MoveOf, Ruleset, State, View } from './ruleset.js';

/** Where a game stands: the chart's context, its innermost state, and what may be done there. */
export interface Position<M extends Move> {
  state: State;
  phase: string;
  legal: M[];
}

function sameValue(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function sameMove(a: object, b: object): boolean {
  const [first, second] = [a, b] as Record<string, unknown>[];
  for (const key in first) if (!sameValue(first[key], second[key])) return false;
  for (const key in second) if (first[key] === undefined && second[key] !== undefined) return false;
  return true;
}

/** The legal move that `given` means, if any. */
export function findMove<V extends View>(
  ruleset: Ruleset<V>,
  { legal }: Position<MoveOf<V>>,
  given: unknown,
): MoveOf<V> | undefined {
  if (!isRecord(given)) return undefined;
  const asGiven = legal.find((move) => sameMove(move, given));
  if (asGiven || !ruleset.normaliseMove) return asGiven;
  const normalised = ruleset.normaliseMove(given, legal);
  return legal.find((move) => sameMove(move, normalised));
}

const EXAMPLES = 4;

function whyNot<V extends View>(ruleset: Ruleset<V>, position: Position<MoveOf<V>>, given: unknown): string {
  const { state, phase, legal } = position;
  if (!isRecord(given) || typeof given.type !== 'string') return 'a move is an object with a "type"';
  if (phase === 'over') return 'the game is over';
  if (phase === 'scored') return 'the round is over, and the only move is continue';
  const reason = ruleset.whyNot(state, phase, ruleset.normaliseMove?.(given, legal) ?? given);
  if (reason) return reason;
  const alike = legal.filter((move) => move.type === given.type);
  if (!alike.length)
    return `seat ${state.turn} can only ${either(unique(legal.map((move) => move.type)))} now`;
  return `it must be like ${either(alike.slice(0, EXAMPLES).map(quote))}`;
}

export function illegalMove<V extends View>(
  ruleset: Ruleset<V>,
  position: Position<MoveOf<V>>,
  given: unknown,
): IllegalMoveError {
  return new IllegalMoveError(`Cannot play ${quote(given)}: ${whyNot(ruleset, position, given)}.`);
}
