import { unique } from '../../../engine/data.js';
import { either, quote } from '../../../engine/errors.js';
import type { Game } from '../../../engine/game.js';
import { findMove, whyNot } from '../../../engine/moves.js';
import { viewOf, type Position } from '../../../engine/position.js';
import type { Seat } from '../../../engine/seats.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { Move, MoveOf, View } from '../../../engine/view.js';
import type { Fields } from '../../../engine/notation.js';
import { refuseMove, type Notation } from '../../../text/notation/read.js';
import { writeMoves } from '../../notation.js';

/** The legal move that is meant, or why there is none. What is left unsaid may be filled in where it makes no difference. */
export function meantBy<V extends View>(
  ruleset: Ruleset<V>,
  position: Position<V>,
  written: Move,
  seats?: Seat[],
): MoveOf<V> | string {
  const exact = findMove(ruleset, position, written);
  if (exact) return exact;
  const view = viewOf(ruleset, position, position.turn);
  const fitting = (position.legal as (MoveOf<V> & Fields)[]).filter((move) =>
    Object.entries(written).every(
      ([name, value]) =>
        move[name] === value || (name === 'card' && String(move.card).slice(0, -1) === value),
    ),
  );
  const kinds = unique(fitting.map((move) => ruleset.signature?.(view, move) ?? JSON.stringify(move)));
  // A line grows to the right, as it is read.
  if (kinds.length === 1) return fitting.find(({ end }) => end === 'right') ?? fitting[0];
  if (fitting[0]?.end) {
    const what = unique(fitting.map(({ end }) => end)).length > 1 ? 'end' : 'move';
    return `it fits more than one ${what}, so write ${either(fitting.map((move) => quote(writeMoves(ruleset, [move]))))}`;
  }
  const { hand } = view as { hand?: string[] };
  const { tile } = written as { tile?: string };
  const held = tile && hand && !hand.includes(tile) ? `, but ${hand.join(', ')}` : '';
  const name = seats?.[position.turn!]?.name;
  const reason = whyNot(ruleset, position, written);
  return (name ? reason.replace(`seat ${position.turn}`, (seat) => `${seat} (${name})`) : reason) + held;
}

/**
 * Makes the moves, and goes on to the next round where they do. Returns how long the game was after each.
 * `attribute` and `given` are for the refusal of a move that is not legal.
 */
export function playNotation<V extends View>(
  ruleset: Ruleset<V>,
  game: Game<V>,
  { moves }: Notation,
  attribute: string,
  given: unknown,
): number[] {
  return moves.map(({ move, text }, index) => {
    if (game.position.phase === 'scored' && move.type !== 'continue') game.play({ type: 'continue' });
    const meant = meantBy(ruleset, game.position, move, game.setup.seats);
    if (typeof meant === 'string') refuseMove(attribute, given, index, text, meant);
    game.play(meant);
    return game.length;
  });
}
