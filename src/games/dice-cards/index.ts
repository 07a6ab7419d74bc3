import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { info } from './info.js';
import { machine } from './machine.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import { view, type DiceCardsView } from './view.js';

/** Roll the dice, and take the card that two of them add up to. */
export const diceCards: Ruleset<DiceCardsView> = {
  ...info,
  rules: 1,
  firstOptions: ['players', 'aceKingPoints', 'reroll', 'dice', 'keepLeftovers', 'win', 'rounds'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
};
