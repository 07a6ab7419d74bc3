import { either, normalise, quote } from 'pipworks/kit/rules';
import { normaliseTile, parseTile } from 'pipworks/kit/tiles';
import { ALL_POINTS, bidsOver, trumpsFor } from './bids.js';
import type { FortyTwoState } from './rules.js';
import { playable, suitLed } from './tricks.js';

/** A suit may be given as text, and a bid of 42 points is one mark. */
export function normaliseMove(move: Record<string, unknown>): Record<string, unknown> {
  if (move.points === ALL_POINTS && move.marks === undefined) return { ...move, points: undefined, marks: 1 };
  if (typeof move.suit !== 'string') return normaliseTile(move);
  const suit = normalise(move.suit);
  return { ...move, suit: /^\d$/.test(suit) ? Number(suit) : suit };
}

function whyNotBid({ bid }: FortyTwoState): string {
  const bids = bidsOver(bid);
  const points = bids.flatMap((each) => ('points' in each ? [each.points] : []));
  const marks = `"marks" of ${either(bids.flatMap((each) => ('marks' in each ? [each.marks] : [])))}`;
  return `a bid now has ${points.length ? `"points" from ${points[0]} to ${points.at(-1)}, or ` : ''}${marks}`;
}

export function whyNot(
  state: FortyTwoState,
  phase: string,
  move: Record<string, unknown>,
): string | undefined {
  const { hands, turn, trick, bid, options } = state;
  if (phase === 'bidding') {
    if (move.type === 'pass' && Object.keys(move).length === 1)
      return 'the others have passed, and the dealer must bid';
    return move.type === 'bid' ? whyNotBid(state) : undefined;
  }
  if (phase === 'naming') {
    if (move.suit === 'nello')
      return options.nello ? 'nello needs a bid of a mark or more' : 'nello is not part of this game';
    return move.type === 'trump' ? `"suit" must be ${either(trumpsFor(bid!, options))}` : undefined;
  }
  if (move.type !== 'play') return undefined;
  const tile = parseTile(move.tile);
  if (!tile) return `${quote(move.tile)} is not a tile, which is written like "6-4"`;
  if (!hands[turn].includes(tile)) return `seat ${turn} does not hold ${tile}`;
  const following = playable(hands[turn], trick, state);
  if (following.includes(tile)) return undefined;
  return `the suit led is ${suitLed(trick[0].tile, state)}, and it must be followed with ${either(following)}`;
}
