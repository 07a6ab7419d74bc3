import type { Call, DominoOptions } from './options.js';
import * as rules from './rules.js';
import type { DominoState } from './state.js';

/** The house rules of table talk. A chance to challenge comes whether or not there was a fault. */

export const BOGUS_POINTS = 50;

/** The call that can be made in each chance to challenge. */
export const CHALLENGES: Readonly<Record<string, Call | undefined>> = {
  mugginsChance: 'muggins',
  dominoChance: 'domino',
  rocksChance: 'rocks',
};

export function isOn({ options }: { options: DominoOptions }, call: Call): boolean {
  return options.calls.includes(call);
}

export function mustAnnounce(state: DominoState): boolean {
  return isOn(state, 'rocks') && state.ending!.winner !== null && !rules.isTargetReached(state);
}

/** Where the knock that may be challenged stands. Other calls may have been made since. */
export function lastKnock({ history }: Pick<DominoState, 'history'>): number {
  return history.findLastIndex(({ move }) => move.type === 'pass');
}

export function isTalk({ phase }: { phase: string }): boolean {
  return phase === 'claiming' || phase === 'announcing' || !!CHALLENGES[phase];
}
