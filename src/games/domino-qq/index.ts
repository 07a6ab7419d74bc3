import type { Ruleset } from '../../engine/ruleset.js';
import { readDeals } from '../tiles/deal.js';
import { easy, medium } from './bot.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { HAND_SIZE, legalMoves, whyNot } from './rules.js';
import { view, type QqView } from './view.js';

/** Domino QQ: four tiles as two pairs, and two rounds of betting with play chips. */
export const dominoQq: Ruleset<QqView> = {
  id: 'domino-qq',
  rules: 1,
  options,
  resolve,
  readScript: (script, { players }) => readDeals(script, { set: 6, players, handSize: HAND_SIZE }),
  machine,
  legalMoves,
  whyNot,
  view,
  easy,
  medium,
  solver: () => import('./solver.js'),
};
