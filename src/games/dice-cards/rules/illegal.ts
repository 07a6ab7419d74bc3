import { parseCard } from 'pipworks/kit/cards';
import { ascending, either, quote } from 'pipworks/kit/rules';
import { legalMoves, type DiceCardsState } from './rules.js';

export function normaliseMove(move: Record<string, unknown>): Record<string, unknown> {
  if (typeof move.card === 'string') return { ...move, card: parseCard(move.card) ?? move.card };
  const { dice } = move;
  return Array.isArray(dice) && dice.every(Number.isInteger)
    ? { ...move, dice: [...dice].sort(ascending) }
    : move;
}

export function whyNot(
  state: DiceCardsState,
  phase: string,
  move: Record<string, unknown>,
): string | undefined {
  if (phase === 'rolling') return move.type === 'roll' ? undefined : 'the dice must be rolled first';
  const { options, dice, cards } = state;
  const offered = legalMoves(state, phase).flatMap((legal) => (legal.type === 'take' ? [legal.card] : []));
  const offer = `the roll of ${dice.join(', ')} offers ${either(offered) || 'nothing'}`;
  switch (move.type) {
    case 'take':
      return cards.includes(move.card as string)
        ? offer
        : `${quote(move.card)} is not on the table, and ${offer}`;
    case 'pass':
      return offered.length ? `${offer}, and a player who can take a card must` : undefined;
    case 'reroll':
      if (!options.reroll) return 'this game has no re-roll';
      if (state.rerolled) return 'the dice may be rolled again only once a turn';
      return `"dice" must list up to ${options.reroll} different positions from 0 to ${options.dice - 1}`;
    default:
      return undefined;
  }
}
