import type { View } from 'pipworks/kit/rules';
import type { DiceCardsOptions } from './options.js';
import type { Board, DiceCardsPlayed, DiceCardsState } from './rules.js';

export interface DiceCardsView
  extends View<DiceCardsOptions, DiceCardsPlayed, 'rolling' | 'choosing'>, Board {}

export function view({ dice, cards, taken, dryTurnsLeft, rerolled }: DiceCardsState): Board {
  return { dice, cards, taken, dryTurnsLeft, rerolled };
}
