import { best, range } from '../data.js';
import type { Sliced } from './slices.js';

/** A way of trying moves out on imagined deals. */
export interface Trials {
  /** Imagines the next deal. */
  deal(): void;
  /** Plays that deal out after one of the moves, and returns what came of it. */
  attempt(move: number): number;
  /** The work done so far, counted in steps and never in time, so that every machine does the same. */
  readonly steps: number;
}

interface Effort {
  steps: number;
  mostDeals: number;
  /** Stop trying moves that are clearly worse. Their figures are then only good enough to rank them lower. */
  narrow: boolean;
}

const FEWEST_DEALS = 8;
const DEALS_PER_LOOK = 48;
/** In standard errors. */
const CLEARLY_WORSE = 2.8;

function isClearlyWorse(results: number[], leader: number[]): boolean {
  let total = 0;
  let squares = 0;
  results.forEach((result, deal) => {
    const gap = leader[deal] - result;
    total += gap;
    squares += gap * gap;
  });
  const mean = total / results.length;
  return (
    mean > CLEARLY_WORSE * Math.sqrt(Math.max(0, squares / results.length - mean * mean) / results.length)
  );
}

/** The mean result of each of `count` moves. All are tried on the same deals, so that luck cancels between them. */
export function* compare(count: number, trials: Trials, effort: Effort): Sliced<number[]> {
  const results = range(count).map((): number[] => []);
  const totals = range(count).map(() => 0);
  let running = range(count);
  for (
    let deals = 1;
    deals <= effort.mostDeals && (trials.steps < effort.steps || deals <= FEWEST_DEALS);
    deals++
  ) {
    trials.deal();
    const before = trials.steps;
    for (const move of running) {
      const result = trials.attempt(move);
      results[move].push(result);
      totals[move] += result;
      if (trials.steps - before > 2000) yield;
    }
    if (deals % 4 === 0) yield;
    if (!effort.narrow || deals % DEALS_PER_LOOK) continue;
    const leader = results[best(running, (move) => totals[move])];
    running = running.filter((move) => !isClearlyWorse(results[move], leader));
    if (running.length === 1) break;
  }
  return totals.map((total, move) => (running.includes(move) ? total / results[move].length : -Infinity));
}
