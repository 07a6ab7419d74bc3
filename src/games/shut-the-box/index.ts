import type { Ruleset } from '../../engine/ruleset.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { info } from './info.js';
import { machine } from './machine.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import type { BoxAnalysis } from './solver.js';
import { view, type BoxView } from './view.js';

/** Roll the dice, and lay down tiles that total the roll. */
export const shutTheBox: Ruleset<BoxView, BoxAnalysis> = {
  ...info,
  rules: 1,
  firstOptions: ['players', 'tiles', 'oneDie', 'scoring', 'rounds', 'instantWin'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
};
