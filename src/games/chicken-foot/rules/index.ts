import { defineRuleset, type Ruleset } from 'pipworks/kit/rules';
import { trainParts, trainView } from 'pipworks/kit/trains';
import { medium } from '../bots/bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { legalMoves } from './rules.js';
import { signature, type ChickenFootView } from './view.js';

export type { ChickenFootView } from './view.js';
export type { ChickenFootOptions } from './options.js';

/** Chicken Foot: every double is a foot, which needs three toes before play goes on. */
export const chickenFoot: Ruleset<ChickenFootView> = /* @__PURE__ */ defineRuleset({
  ...trainParts,
  id: 'chicken-foot',
  options,
  resolve,
  migrations: { addedOptions: {} },
  machine,
  legalMoves,
  normaliseMove,
  signature,
  whyNot,
  view: trainView,
  medium,
  solver: () => import('../bots/solver.js'),
});
