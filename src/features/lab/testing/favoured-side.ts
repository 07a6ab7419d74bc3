import { sum } from '../../../engine/data.js';

/** How often a fair variant may be called unfair. Two are tested at once, which makes one time in twenty. */
const FALSE_ALARMS = 1 / 40;

/** The chance of `least` or more successes in `trials`. It works in logarithms, as the terms can be too small to hold. */
function chanceOfAtLeast(least: number, trials: number, chance: number): number {
  let term = trials * Math.log(chance);
  let total = 0;
  for (let successes = trials; successes >= least; successes--) {
    total += Math.exp(term);
    term += Math.log((successes / (trials - successes + 1)) * ((1 - chance) / chance));
  }
  return total;
}

/**
 * The side that has won more than luck explains, if any. Some side always leads, so the lead has to be that much
 * rarer for each side there is.
 */
export function favouredSide(wins: readonly number[]): number | undefined {
  const most = Math.max(...wins);
  const isClear =
    wins.length > 1 && chanceOfAtLeast(most, sum(wins), 1 / wins.length) * wins.length <= FALSE_ALARMS;
  return isClear ? wins.indexOf(most) : undefined;
}
