import { defineRuleset, refusalsOnDemand, type Ruleset } from 'pipworks/kit/rules';
import { medium } from '../bots/bot.js';
import { machine } from './machine.js';
import { normaliseMove } from './normalise-move.js';
import * as refusals from './refusals.part.js';
import { options, resolve } from './options.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import type { BoxAnalysis } from '../bots/solver.js';
import { view, type BoxView } from './view.js';

export type { BoxView } from './view.js';
export type { BoxMove } from './rules.js';
export type { BoxOptions } from './options.js';

/** Roll the dice, and lay down tiles that total the roll. */
export const shutTheBox: Ruleset<BoxView, BoxAnalysis> = /* @__PURE__ */ defineRuleset({
  id: 'shut-the-box',
  options,
  isLowBest: () => true,
  resolve,
  migrations: { addedOptions: { dice: 2, sides: 6 } },
  machine,
  legalMoves,
  normaliseMove,
  .../* @__PURE__ */ refusalsOnDemand(refusals),
  view,
  pacing,
  medium,
  solver: () => import('../bots/solver.js'),
});
