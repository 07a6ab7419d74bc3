import { range, unique } from '../../engine/data.js';
import { defineRuleset } from '../../engine/define-ruleset.js';
import { readRolls } from '../../engine/dice.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import { view, type DiceCardsView } from './view.js';

/** Roll the dice, and take the card that two of them add up to. */
export const diceCards: Ruleset<DiceCardsView> = /* @__PURE__ */ defineRuleset({
  id: 'dice-cards',
  options,
  resolve,
  readScript: (script, { dice, reroll, sides }) =>
    readRolls(script, unique([...range(reroll, 1), dice]), sides),
  isLowBest: ({ win }) => win === 'fewest',
  leastNamed: 2,
  firstOptions: ['players', 'aceKingPoints', 'reroll', 'dice', 'keepLeftovers', 'win', 'rounds'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
});
