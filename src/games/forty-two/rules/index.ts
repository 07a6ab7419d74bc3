import { defineRuleset, refusalsOnDemand, type Ruleset } from 'pipworks/kit/rules';
import { easy, medium } from '../bots/simple.js';
import { machine } from './machine.js';
import { normaliseMove } from './normalise-move.js';
import * as refusals from './refusals.part.js';
import { options } from './options.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import { view, type FortyTwoView } from './view.js';

export type { FortyTwoView } from './view.js';
export type { FortyTwoMove } from './rules.js';
export type { FortyTwoOptions } from './options.js';

/** Texas 42: bidding, trumps and tricks, for two teams of two. */
export const fortyTwo: Ruleset<FortyTwoView> = /* @__PURE__ */ defineRuleset({
  id: 'forty-two',
  options,
  hasHiddenHands: true,
  hasTeams: () => true,
  migrations: { addedOptions: {} },
  machine,
  legalMoves,
  normaliseMove,
  .../* @__PURE__ */ refusalsOnDemand(refusals),
  view,
  pacing,
  easy,
  medium,
  solver: () => import('../bots/solver.js'),
});
