import { range } from '../../engine/data.js';
import { readRolls } from '../../engine/dice.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options } from './options.js';
import { legalMoves } from './rules.js';
import { view, type DiceCardsView } from './view.js';

/** Roll the dice, and take the card that two of them add up to. */
export const diceCards: Ruleset<DiceCardsView> = {
  id: 'dice-cards',
  rules: 1,
  options,
  readScript: (script, { dice, reroll }) => readRolls(script, [...range(reroll, 1), dice]),
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  medium,
  solver: () => import('./solver.js'),
};
