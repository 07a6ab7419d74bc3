import { readRolls } from 'pipworks/kit/dice';
import { defineRuleset, range, unique, type Ruleset } from 'pipworks/kit/rules';
import { medium } from '../bots/bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import { view, type DiceCardsView } from './view.js';

export type { DiceCardsView } from './view.js';
export type { DiceCardsMove } from './rules.js';
export type { DiceCardsOptions } from './options.js';

/** Roll the dice, and take the card that two of them add up to. */
export const diceCards: Ruleset<DiceCardsView> = /* @__PURE__ */ defineRuleset({
  id: 'dice-cards',
  options,
  resolve,
  readScript: (script, { dice, reroll, sides }) =>
    readRolls(script, unique([...range(reroll, 1), dice]), sides),
  isLowBest: ({ win }) => win === 'fewest',
  leastNamed: 2,
  migrations: {
    addedOptions: { sides: 6, match: ['sum'], matchDice: [2], cardPoints: 'one', dryCircuits: 2 },
  },
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('../bots/solver.js'),
});
