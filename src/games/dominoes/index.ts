import type { Ruleset } from '../../engine/ruleset.js';
import { readDeals } from '../tiles/deal.js';
import { easy, medium } from './bots/simple.js';
import { legalMoves } from './calls.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve, seatsNeeded } from './options.js';
import type { DominoAnalysis } from './search/solver.js';
import { view, type DominoView } from './view.js';

/** The line games: block, draw, Bergen, muggins, All Fives, and Fives and Threes. */
export const dominoes: Ruleset<DominoView, DominoAnalysis> = {
  id: 'dominoes',
  rules: 1,
  options,
  resolve,
  seatsNeeded,
  hasTeams: ({ teams }) => teams,
  readScript: (script, { set, players }) => readDeals(script, { set, players }),
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  easy,
  medium,
  solver: () => import('./search/solver.js'),
};
