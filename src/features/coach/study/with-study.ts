import type { PageSetup } from '../../../connect/local/page-setup.js';
import type { Study } from '../../../connect/local/study.js';
import { peopleIn } from '../../../engine/seats.js';
import { seatsOf } from '../../../engine/setup.js';
import type { View } from '../../../engine/view.js';
import type { OpeningAttributes } from '../../articles/study/opening.js';
import type { Activity, ActivityTools } from '../teaching/activity.js';
import { readStudy } from './read-study.js';
import { StudyActivity } from './study.js';

/** A study in the place of the page's game. The reader is the first person among its seats. */
export function withStudy<V extends View>(
  tools: ActivityTools<V>,
  { setup, signature }: PageSetup<V>,
  given: OpeningAttributes,
  begin: (activity: Activity<V>) => Study<V> | undefined,
): PageSetup<V> {
  const seats = seatsOf(setup);
  const read = (): ReturnType<typeof readStudy<V>> =>
    readStudy(tools.ruleset, tools.coach, setup.options, peopleIn(seats)[0] ?? 0, given);
  const { hand, moves } = read();
  return {
    setup,
    signature: JSON.stringify([signature, 'study', hand, moves]),
    prepare: () => begin(new StudyActivity(tools, read(), seats)),
  };
}
