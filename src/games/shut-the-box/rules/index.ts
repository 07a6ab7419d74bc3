import { readRolls } from 'pipworks/kit/dice';
import { defineRuleset, range, type Ruleset } from 'pipworks/kit/rules';
import { medium } from '../bots/bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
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
  readScript: (script, { dice, sides }) => readRolls(script, range(dice, 1), sides),
  migrations: { addedOptions: { dice: 2, sides: 6 } },
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('../bots/solver.js'),
});
