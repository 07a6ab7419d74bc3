import type { Coach, Lesson } from '../../../engine/review/coach.js';
import type { Options } from '../../../engine/view.js';

/** The first lesson for these options, and then those that go further. */
export function courseFor({ lessons }: Pick<Coach, 'lessons'>, options: Options): Lesson[] {
  const first =
    lessons.find((lesson) => lesson.isFirstFor?.({ ...options })) ??
    lessons.find(({ isFirstFor }) => isFirstFor);
  return lessons.filter((lesson) => lesson === first || !lesson.isFirstFor);
}
