import { parseCard } from 'pipworks/kit/cards';
import { ascending } from 'pipworks/kit/rules';

export function normaliseMove(move: Record<string, unknown>): Record<string, unknown> {
  if (typeof move.card === 'string') return { ...move, card: parseCard(move.card) ?? move.card };
  const { dice } = move;
  return Array.isArray(dice) && dice.every(Number.isInteger)
    ? { ...move, dice: [...dice].sort(ascending) }
    : move;
}
