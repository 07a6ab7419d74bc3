import { defineRuleset, type Ruleset } from 'pipworks/kit/rules';
import { trainParts } from 'pipworks/kit/trains';
import { medium } from '../bots/bot.js';
import { normaliseMove, whyNot } from './illegal.js';
import { machine } from './machine.js';
import { options, resolve } from './options.js';
import { legalMoves } from './rules.js';
import { view, type MexicanTrainView } from './view.js';

export type { MexicanTrainView } from './view.js';
export type { MexicanTrainOptions } from './options.js';

/** Mexican Train: a train for each seat, one for all, and doubles that have to be covered. */
export const mexicanTrain: Ruleset<MexicanTrainView> = /* @__PURE__ */ defineRuleset({
  ...trainParts,
  id: 'mexican-train',
  options,
  resolve,
  migrations: { addedOptions: {} },
  machine,
  legalMoves,
  normaliseMove,
  whyNot,
  view,
  medium,
  solver: () => import('../bots/solver.js'),
});
