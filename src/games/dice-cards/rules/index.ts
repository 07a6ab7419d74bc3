import { defineRuleset, refusalsOnDemand, type Ruleset } from 'pipworks/kit/rules';
import { medium } from '../bots/bot.js';
import { machine } from './machine.js';
import { normaliseMove } from './normalise-move.js';
import * as refusals from './refusals.part.js';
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
  isLowBest: ({ win }) => win === 'fewest',
  leastNamed: 2,
  migrations: {
    addedOptions: { sides: 6, match: ['sum'], matchDice: [2], cardPoints: 'one', dryCircuits: 2 },
  },
  machine,
  legalMoves,
  normaliseMove,
  .../* @__PURE__ */ refusalsOnDemand(refusals),
  view,
  pacing,
  medium,
  solver: () => import('../bots/solver.js'),
});
