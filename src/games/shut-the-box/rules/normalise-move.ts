import { ascending } from 'pipworks/kit/rules';
import type { BoxOptions } from './options.js';

export function normaliseMove(
  move: Record<string, unknown>,
  _legal: unknown,
  options: BoxOptions,
): Record<string, unknown> {
  const { tiles } = move;
  if (move.type === 'roll' && move.dice === options.dice) return { ...move, dice: undefined };
  return Array.isArray(tiles) && tiles.every(Number.isInteger)
    ? { ...move, tiles: [...tiles].sort(ascending) }
    : move;
}
