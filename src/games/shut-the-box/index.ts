import { readRolls } from '../../engine/dice.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options } from './options.js';
import { legalMoves } from './rules.js';
import type { BoxAnalysis } from './solver.js';
import { view, type BoxView } from './view.js';

/** Roll the dice, and lay down tiles that total the roll. */
export const shutTheBox: Ruleset<BoxView, BoxAnalysis> = {
  id: 'shut-the-box',
  rules: 1,
  options,
  readScript: (script) => readRolls(script, [1, 2]),
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  medium,
  solver: () => import('./solver.js'),
};
