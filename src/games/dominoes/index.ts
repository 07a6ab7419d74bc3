import type { Ruleset } from '../../engine/ruleset.js';
import { easy, medium } from './bots/simple.js';
import { legalMoves } from './calls.js';
import { normaliseMove, whyNot } from './illegal.js';
import { info } from './info.js';
import { machine } from './machine.js';
import { pacing } from './pacing.js';
import type { DominoAnalysis } from './search/solver.js';
import { signatureAfter } from './line-rules.js';
import { openEndsOf, view, type DominoView } from './view.js';

/** The line games: block, draw, Bergen, muggins, All Fives, Fives and Threes, and four from the Caribbean. */
export const dominoes: Ruleset<DominoView, DominoAnalysis> = {
  ...info,
  rules: 1,
  firstOptions: [
    'variant',
    'players',
    'teams',
    'set',
    'handSize',
    'drawing',
    'reserve',
    'lead',
    'scoring',
    'target',
    'rounds',
    'slowFinish',
    'calls',
  ],
  machine,
  legalMoves,
  normaliseMove,
  signature: (seen, move) =>
    move.type === 'play'
      ? move.tile + signatureAfter(seen.options, openEndsOf(seen), move)
      : JSON.stringify(move),
  whyNot,
  view,
  pacing,
  easy,
  medium,
  solver: () => import('./search/solver.js'),
};
