import { best, range } from '../data.js';
import type { Focus } from '../ruleset.js';
import { sameMove } from '../view.js';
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
  /** Narrows, but never drops this move, and stops once its gap is known well enough. */
  focus?: Focus<number>;
}

/** A move's mean result, and the standard error of its gap to the best. */
export interface Estimate {
  value: number;
  error: number;
  /** Whether it was found clearly worse, and tried no further. */
  isDropped: boolean;
}

const FEWEST_DEALS = 8;
const DEALS_PER_LOOK = 48;
/** In standard errors. */
const CLEARLY_WORSE = 2.8;
/** A review stops early on most moves, and so can take this many times the effort over a close one. */
const FOR_A_CLOSE_CALL = 2;

/** How far a move's results are behind the leader's on the same deals. */
export function gapTo(leader: number[], results: number[]): { gap: number; error: number } {
  let total = 0;
  let squares = 0;
  results.forEach((result, deal) => {
    const gap = leader[deal] - result;
    total += gap;
    squares += gap * gap;
  });
  const gap = total / results.length;
  return { gap, error: Math.sqrt(Math.max(0, squares / results.length - gap * gap) / results.length) };
}

/**
 * Whether a review's question is settled. `gapBehind` gives how far its move is behind another. While that move leads, it is
 * the runner-up that could still change its grade.
 */
export function isAnswered(
  focus: Focus<number>,
  running: readonly number[],
  gapBehind: (move: number) => { gap: number; error: number },
): boolean {
  const gaps = running.filter((move) => move !== focus.move).map(gapBehind);
  const widest = best(gaps, ({ gap }) => gap);
  const boldest = best(gaps, ({ gap, error }) => gap + 2 * error);
  return [widest, boldest].every(({ error }) => focus.isAnswered(widest.gap, error));
}

/** Each of `count` moves is tried on the same deals, so that luck cancels between them. */
export function* estimate(count: number, trials: Trials, effort: Effort): Sliced<Estimate[]> {
  const { focus } = effort;
  const times = focus ? FOR_A_CLOSE_CALL : 1;
  const results = range(count).map((): number[] => []);
  const totals = range(count).map(() => 0);
  let running = range(count);
  const leader = (): number => best(running, (move) => totals[move]);
  for (
    let deals = 1;
    deals <= times * effort.mostDeals && (trials.steps < times * effort.steps || deals <= FEWEST_DEALS);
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
    if (!(effort.narrow || focus) || deals % DEALS_PER_LOOK) continue;
    const leading = results[leader()];
    running = running.filter((move) => {
      const { gap, error } = gapTo(leading, results[move]);
      return move === focus?.move || gap <= CLEARLY_WORSE * error;
    });
    if (running.length === 1) break;
    const gapBehind = (move: number): ReturnType<typeof gapTo> => gapTo(results[move], results[focus!.move]);
    if (focus && deals > DEALS_PER_LOOK && isAnswered(focus, running, gapBehind)) break;
  }
  const first = leader();
  const top = totals[first] / results[first].length;
  return results.map((own, move) => {
    const { gap, error } = gapTo(results[first], own);
    const isDropped = !running.includes(move);
    return { value: isDropped ? top - Math.abs(gap) : totals[move] / own.length, error, isDropped };
  });
}

/** The mean result of each of `count` moves, and `-Infinity` for one that was dropped. */
export function* compare(count: number, trials: Trials, effort: Effort): Sliced<number[]> {
  const estimates = yield* estimate(count, trials, effort);
  return estimates.map(({ value, isDropped }) => (isDropped ? -Infinity : value));
}

/** A review's focus as `estimate` takes it. `placeOf` gives the trial that stands for a legal move, by that move's index. */
export function focusAmong<M extends object>(
  legalMoves: readonly M[],
  focus: Focus<M> | undefined,
  placeOf = (index: number): number => index,
): Focus<number> | undefined {
  return focus && { ...focus, move: placeOf(legalMoves.findIndex((move) => sameMove(move, focus.move))) };
}
