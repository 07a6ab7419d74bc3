import { range } from '../../engine/data.js';
import { defineRuleset } from '../../engine/define-ruleset.js';
import { readRolls } from '../../engine/dice.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import type { BoxAnalysis } from './solver.js';
import { view, type BoxView } from './view.js';

/** Roll the dice, and lay down tiles that total the roll. */
export const shutTheBox: Ruleset<BoxView, BoxAnalysis> = /* @__PURE__ */ defineRuleset({
  id: 'shut-the-box',
  options,
  isLowBest: () => true,
  resolve,
  readScript: (script, { dice, sides }) => readRolls(script, range(dice, 1), sides),
  firstOptions: ['players', 'tiles', 'oneDie', 'scoring', 'rounds', 'instantWin'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
});
