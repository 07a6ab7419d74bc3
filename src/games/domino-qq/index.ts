import type { Ruleset } from '../../engine/ruleset.js';
import { easy, medium } from './bot.js';
import { info } from './info.js';
import { machine } from './machine.js';
import { pacing } from './pacing.js';
import { legalMoves, whyNot } from './rules.js';
import { view, type QqView } from './view.js';

/** Domino QQ: four tiles as two pairs, and two rounds of betting with play chips. */
export const dominoQq: Ruleset<QqView> = {
  ...info,
  rules: 1,
  firstOptions: ['players', 'chips', 'rounds', 'ante', 'bet', 'bigOverSmall'],
  startingScore: ({ chips }) => chips,
  machine,
  legalMoves,
  whyNot,
  view,
  pacing,
  easy,
  medium,
  solver: () => import('./solver.js'),
};
