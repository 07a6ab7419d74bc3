import { sum } from 'pipworks/kit/rules';
import type { BoxMove } from '../rules/rules.js';
import type { BoxView } from '../rules/view.js';

/** The rule of thumb: lay down the highest tile that can go, and roll one die for a small total. */
export function medium({ phase, standing, legalMoves, options }: BoxView): BoxMove {
  return phase === 'rolling' && sum(standing) <= options.sides ? legalMoves.at(-1)! : legalMoves[0];
}
