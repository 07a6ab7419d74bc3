import { range, sum } from '../../engine/data.js';
import type { Simulation } from '../../engine/simulate.js';

export type Tally = Simulation['lengths'];

/** The values from `from` to `to`, both included. */
export interface Bin {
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

/** Bins that suit all these tallies, so that variants can be compared at a glance: even, or else one for each number of digits. */
export function binsFor(tallies: readonly Tally[]): Bin[] {
  const least = Math.min(...tallies.map((tally) => tally[0][0]));
  const most = Math.max(...tallies.map((tally) => tally.at(-1)![0]));
  if (
    least >= 0 &&
    (tallies.some(isLopsided) || (most >= 10_000 && tallies.some((tally) => tally.at(-1)![0] < most / 100)))
  )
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
