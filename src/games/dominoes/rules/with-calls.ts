import { onDemand } from 'pipworks/kit/rules';
import * as callsPart from '../bots/calls.part.js';
import { turnMoves } from './rules.js';
import type { DominoMove, DominoState } from './state.js';

export const mayHaveCalls: Parameters<typeof onDemand>[1] = ({ values, isAnyGame }) =>
  isAnyGame || String(values.calls ?? '');

/** The calls' rules, and the bots' talk. Only a game with calls reaches them. */
export const withCalls = /* @__PURE__ */ onDemand(callsPart, mayHaveCalls);

export function legalMoves(state: DominoState, phase: string): DominoMove[] {
  return state.options.calls.length ? withCalls.module!.rules.legalMoves(state, phase) : turnMoves(state);
}
