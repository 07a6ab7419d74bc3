import { normalise } from 'pipworks/kit/rules';
import { normaliseTile } from 'pipworks/kit/tiles';
import { ALL_POINTS } from './bids.js';

/** A suit may be given as text, and a bid of 42 points is one mark. */
export function normaliseMove(move: Record<string, unknown>): Record<string, unknown> {
  if (move.points === ALL_POINTS && move.marks === undefined) return { ...move, points: undefined, marks: 1 };
  if (typeof move.suit !== 'string') return normaliseTile(move);
  const suit = normalise(move.suit);
  return { ...move, suit: /^\d$/.test(suit) ? Number(suit) : suit };
}
