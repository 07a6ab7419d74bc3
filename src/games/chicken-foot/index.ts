import { defineRuleset } from '../../engine/define-ruleset.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { trainInfo } from '../trains/info.js';
import { pacing } from '../trains/pacing.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { legalMoves } from './rules.js';
import { signature, view, type ChickenFootView } from './view.js';

/** Chicken Foot: every double is a foot, which needs three toes before play goes on. */
export const chickenFoot: Ruleset<ChickenFootView> = /* @__PURE__ */ defineRuleset({
  ...trainInfo,
  id: 'chicken-foot',
  options,
  resolve,
  firstOptions: ['players', 'set', 'handSize', 'rounds', 'doubleBlank', 'toes'],
  machine,
  legalMoves,
  normaliseMove,
  signature,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
});
