import { deriveSeed } from '../../../engine/random.js';
import type { Mistake } from '../../../engine/review/coach.js';
import type { Seat } from '../../../engine/seats.js';
import type { View } from '../../../engine/view.js';

/** When a mistake comes back. Days are dates such as `2031-05-10`. */

/** A mistake as a puzzle. */
export interface Drill<V extends View = View> extends Mistake<V> {
  id: string;
  /** What the round was being played for, in the analysis's unit. */
  stake: number;
  seats: Seat[];
}

export interface Scheduled<V extends View = View> extends Drill<V> {
  due: string;
  /** On how many of its days running it has been solved at the first try. */
  solved: number;
}

/** The days to wait after it is made or missed, and after each time that it is solved. After the last it is learned. */
const WAITS = [1, 3, 7, 21];
/** For each game. Past it, the oldest give way. */
export const MOST_SCHEDULED = 40;

function later(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function drillOf<V extends View>(
  { view, move, analysis }: Mistake<V>,
  stake: number,
  seats: Seat[],
): Drill<V> {
  return { id: deriveSeed(JSON.stringify([view, move]), 'mistake'), view, move, analysis, stake, seats };
}

/** One that is there already keeps its day. */
export function withAdded(all: readonly Scheduled[], drills: readonly Drill[], today: string): Scheduled[] {
  const fresh = drills.filter(({ id }) => !all.some((each) => each.id === id));
  return [...all, ...fresh.map((drill) => ({ ...drill, due: later(today, WAITS[0]), solved: 0 }))].slice(
    -MOST_SCHEDULED,
  );
}

/** To solve one before its day proves little, as its answer has just been seen. */
export function withAnswer(
  all: readonly Scheduled[],
  id: string,
  isSolved: boolean,
  today: string,
): Scheduled[] {
  return all.flatMap((each) => {
    if (each.id !== id || (isSolved && each.due > today)) return each;
    const solved = isSolved ? each.solved + 1 : 0;
    return solved < WAITS.length ? { ...each, solved, due: later(today, WAITS[solved]) } : [];
  });
}

export function dueBy(all: readonly Scheduled[], today: string): Scheduled[] {
  return all.filter(({ due }) => due <= today);
}
