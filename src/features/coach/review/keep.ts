import type { Coach } from '../../../engine/review/coach.js';
import type { View } from '../../../engine/view.js';
import type { Reviewed } from '../progress/progress.js';
import { shareOf } from './findings.js';
import type { Graded } from './judging.js';

/** What is kept of a review. */

/** More puzzles than this from one game are a chore. */
const MOST_DRILLS = 6;

/** The costliest of these seats' mistakes, in the order in which they were made. */
export function worstOf<V extends View>(
  choices: readonly Graded<V>[],
  seats: readonly number[],
): Graded<V>[] {
  return choices
    .filter(({ seat, mistake }) => mistake && seats.includes(seat))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, MOST_DRILLS)
    .sort((a, b) => a.index - b.index);
}

export function kindsOf<V extends View>(
  coach: Coach<V>,
  choices: readonly Graded<V>[],
  seat: number,
): Reviewed['kinds'] {
  const kinds: Reviewed['kinds'] = {};
  for (const choice of choices) {
    const lesson = choice.seat === seat && choice.mistake && coach.faultOf?.(choice.mistake)?.lesson;
    if (!lesson) continue;
    const { count = 0, cost = 0 } = kinds[lesson] ?? {};
    kinds[lesson] = { count: count + 1, cost: cost + shareOf(choice) };
  }
  return kinds;
}
