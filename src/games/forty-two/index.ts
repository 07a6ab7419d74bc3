import type { Ruleset } from '../../engine/ruleset.js';
import { easy, medium } from './bots/simple.js';
import { normaliseMove, whyNot } from './illegal.js';
import { info } from './info.js';
import { machine } from './machine.js';
import { pacing } from './pacing.js';
import { legalMoves } from './rules.js';
import { view, type FortyTwoView } from './view.js';

/** Texas 42: bidding, trumps and tricks, for two teams of two. */
export const fortyTwo: Ruleset<FortyTwoView> = {
  ...info,
  rules: 1,
  firstOptions: ['players', 'target', 'doubles', 'forceBid', 'nello'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  easy,
  medium,
  solver: () => import('./bots/solver.js'),
};
