import { normaliseTile } from 'pipworks/kit/tiles';
import type { DominoMove } from './state.js';

/** The first tile needs no end, and nor does a tile that fits only one. */
export function normaliseMove(
  given: Record<string, unknown>,
  legal: readonly DominoMove[],
): Record<string, unknown> {
  const move = normaliseTile(given);
  const [only, other] = legal.filter((each) => each.type === 'play' && each.tile === move.tile);
  if (only?.type !== 'play' || other) return move;
  const unasked = move.end === undefined || move.end === null;
  return unasked || (!only.end && (move.end === 'left' || move.end === 'right'))
    ? { ...move, end: only.end }
    : move;
}
