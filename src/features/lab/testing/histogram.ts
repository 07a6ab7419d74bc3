import { range, sum } from '../../../engine/data.js';
import type { Simulation } from '../../../engine/bots/simulate.js';

export type Tally = Simulation['lengths'];

/** The values from `from` to `to`, both included. */
interface Bin {
  from: number;
  to: number;
}

const MOST_BINS = 16;

export function medianOf(tally: Tally): number {
  let rest = sum(tally.map(([, count]) => count)) / 2;
  for (const [value, count] of tally) {
    rest -= count;
    if (rest <= 0) return value;
  }
  return NaN;
}

/** Whether a few values dwarf the rest, as when tiles score as figures in a row. */
export function isLopsided(tally: Tally): boolean {
  const [least, most] = [tally[0][0], tally.at(-1)![0]];
  return least >= 0 && most >= 10_000 && medianOf(tally) < most / MOST_BINS;
}

/**
 * Even bins, or else one for each number of digits. Where the `others` are of a like size, the bins suit them too, so
 * that variants can be compared at a glance.
 */
export function binsFor(tally: Tally, others: readonly Tally[] = []): Bin[] {
  const top = (each: Tally): number => each.at(-1)![0];
  const isAlike = (other: Tally): boolean =>
    isLopsided(tally)
      ? isLopsided(other)
      : !isLopsided(other) && Math.max(top(tally), top(other)) <= 4 * Math.min(top(tally), top(other));
  const tallies = [tally, ...others.filter(isAlike)];
  const least = Math.min(...tallies.map((each) => each[0][0]));
  const most = Math.max(...tallies.map(top));
  if (isLopsided(tally))
    return range(String(most).length).map((power) => ({
      from: power && 10 ** power,
      to: 10 ** (power + 1) - 1,
    }));
  const width = Math.ceil((most - least + 1) / MOST_BINS);
  return range(Math.floor((most - least) / width) + 1).map((bin) => ({
    from: least + bin * width,
    to: least + (bin + 1) * width - 1,
  }));
}

export function shareIn(tally: Tally, { from, to }: Bin): number {
  const counts = (within: Tally): number => sum(within.map(([, count]) => count));
  return counts(tally.filter(([value]) => value >= from && value <= to)) / counts(tally);
}
