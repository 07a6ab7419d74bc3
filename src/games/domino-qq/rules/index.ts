import { defineRuleset, type Ruleset } from 'pipworks/kit/rules';
import { readDeals } from 'pipworks/kit/tiles';
import { easy, medium } from '../bots/bot.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { HAND_SIZE, legalMoves, whyNot } from './rules.js';
import { view, type QqView } from './view.js';

export type { QqView } from './view.js';
export type { QqMove } from './rules.js';
export type { QqOptions } from './options.js';

/** Domino QQ: four tiles as two pairs, and two rounds of betting with play chips. */
export const dominoQq: Ruleset<QqView> = /* @__PURE__ */ defineRuleset({
  id: 'domino-qq',
  options,
  hasHiddenHands: true,
  resolve,
  readScript: (script, { players }) => readDeals(script, { set: 6, players, handSize: HAND_SIZE }),
  migrations: { addedOptions: {} },
  startingScore: ({ chips }) => chips,
  machine,
  legalMoves,
  whyNot,
  view,
  easy,
  medium,
  solver: () => import('../bots/solver.js'),
});
