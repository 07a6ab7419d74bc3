import { addPoints, sideOf } from 'pipworks/kit/rules';
import type { DominoState } from '../state.js';
import type { ScoredHand } from './awards.js';
import { factsOf } from './facts.js';

/** The rules' own way of keeping score. `changes` has the state's new scores and awards. */
export interface Ledger extends ScoredHand {
  changes: Pick<DominoState, 'scores' | 'awards'>;
}

/** For what the move that is about to enter the history scores; or, once there is an ending, the hand's end. */
export function ledgerOf(state: DominoState): Ledger {
  const changes = { scores: state.scores, awards: state.awards };
  const place = state.ending ? {} : { move: state.history.length };
  return Object.assign(factsOf(state), {
    changes,
    scoreOf: (seat) => changes.scores[seat],
    give(seat, points, reason) {
      changes.scores = addPoints(changes.scores, sideOf(state.options, seat), points);
      changes.awards = [...changes.awards, { seat, points, reason, ...place }];
    },
  } satisfies Partial<Ledger>);
}
