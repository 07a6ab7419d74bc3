import { defineRuleset, refusalsOnDemand, type Ruleset } from 'pipworks/kit/rules';
import { easy, medium } from '../bots/simple.js';
import { machine } from './machine.js';
import { normaliseMove } from './normalise-move.js';
import * as refusals from './refusals.part.js';
import { options, seatsNeeded } from './options.js';
import { pacing } from './pacing.js';
import { resolve } from './resolve.js';
import type { DominoAnalysis } from '../bots/search/solver.js';
import { signature, view, type DominoView } from './view.js';
import { legalMoves } from './with-calls.js';

export type { DominoView } from './view.js';
export type { DominoMove } from './state.js';
export type { DominoOptions } from './options.js';

/** The line games: block, draw, Bergen, muggins, All Fives, Fives and Threes, and four from the Caribbean. */
export const dominoes: Ruleset<DominoView, DominoAnalysis> = /* @__PURE__ */ defineRuleset({
  id: 'dominoes',
  options,
  hasHiddenHands: true,
  resolve,
  seatsNeeded,
  hasTeams: ({ teams }) => teams,
  migrations: {
    addedOptions: {
      blockWinner: 'side-total',
      capicua: 0,
      capicuaEnds: 'any',
      chuchazo: 0,
      handBonus: [],
      passBonus: 0,
      leadBonus: 0,
      sixLove: false,
    },
  },
  machine,
  legalMoves,
  normaliseMove,
  signature,
  .../* @__PURE__ */ refusalsOnDemand(refusals),
  view,
  pacing,
  easy,
  medium,
  solver: () => import('../bots/search/solver.js'),
});
