import { defineRuleset } from '../../engine/define-ruleset.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { trainInfo } from '../trains/info.js';
import { pacing } from '../trains/pacing.js';
import { medium } from './bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { legalMoves } from './rules.js';
import { view, type MexicanTrainView } from './view.js';

/** Mexican Train: a train for each seat, one for all, and doubles that have to be covered. */
export const mexicanTrain: Ruleset<MexicanTrainView> = /* @__PURE__ */ defineRuleset({
  ...trainInfo,
  id: 'mexican-train',
  options,
  resolve,
  firstOptions: ['players', 'set', 'handSize', 'rounds', 'doubleBlank', 'opening'],
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  pacing,
  medium,
  solver: () => import('./solver.js'),
});
