import { ascending, quote, sum } from 'pipworks/kit/rules';
import type { BoxOptions } from './options.js';
import { setsMaking, type BoxState } from './rules.js';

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

function whyNotOneDie({ oneDie, dice, sides }: BoxOptions): string {
  if (oneDie === 'never') return `this game is always played with ${dice === 2 ? 'two' : 'three'} dice`;
  const when =
    oneDie === 'high-down'
      ? `all tiles above ${sides} are down`
      : `the standing tiles total ${sides} or less`;
  return `one die may be rolled only once ${when}`;
}

export function whyNot(
  { options, dice, standing }: BoxState,
  phase: string,
  move: Record<string, unknown>,
): string | undefined {
  if (phase === 'rolling') {
    if (move.type !== 'roll') return 'the dice must be rolled first';
    return move.dice === 1 ? whyNotOneDie(options) : undefined;
  }
  const total = sum(dice);
  const { tiles } = move;
  if (move.type === 'pass' && setsMaking(total, standing).length)
    return `the standing tiles can still make ${total}`;
  if (move.type !== 'shut' || !Array.isArray(tiles)) return undefined;
  const missing = tiles.findIndex((tile) => !standing.includes(tile));
  if (missing >= 0) return `${quote(tiles[missing])} is not standing`;
  if (new Set(tiles).size < tiles.length) return 'a tile can be laid down only once';
  return sum(tiles) === total ? undefined : `those tiles total ${sum(tiles)}, and the roll is ${total}`;
}
