import type { PageSetup } from '../../../connect/local/page-setup.js';
import type { Study } from '../../../connect/local/study.js';
import { isBlank } from '../../../connect/page-rules.js';
import { either, refuse } from '../../../engine/errors.js';
import type { Lesson } from '../../../engine/review/coach.js';
import type { View } from '../../../engine/view.js';
import { readSetup } from '../../../text/setup.js';
import { normalise } from '../../../text/typed.js';
import { readOpening, type OpeningAttributes } from '../../articles/study/opening.js';
import { Puzzle, type PuzzleTools } from '../../articles/study/puzzle.js';
import { withOpening } from '../../articles/study/start-position.js';
import type { Activity, ActivityTools } from '../teaching/activity.js';
import { courseFor } from './course.js';
import { LessonActivity } from './lesson.js';
import { Reading } from './reading.js';

/** The game's own lesson that the attributes ask for; nothing where the page has written one. */
function builtInLesson<V extends View>(
  { coach }: ActivityTools<V>,
  page: PageSetup<V>,
  given: OpeningAttributes,
): Lesson | undefined {
  const isWritten = [given.moves, given.answer].some((each) => each && !isBlank(each));
  const asked = isBlank(given.lesson) || !given.lesson ? undefined : normalise(String(given.lesson));
  if (isWritten && asked)
    refuse(
      'lesson',
      given.lesson,
      'a lesson has moves of its own, so leave out moves and answer',
      'conflict',
    );
  if (isWritten) return undefined;
  const [first] = courseFor(coach, page.setup.options);
  if (!first) refuse('mode', given.mode, 'this game has no lessons of its own, so give moves and answer');
  if (!asked || asked === 'first') return first;
  const titleOf = ({ id }: Lesson): string => String(coach.english[`lesson:${id}`]);
  const found = coach.lessons.find((lesson) => [lesson.id, titleOf(lesson)].map(normalise).includes(asked));
  return found ?? refuse('lesson', given.lesson, `it must be ${either(coach.lessons.map(({ id }) => id))}`);
}

/** A lesson in the place of the page's game. One of the game's own brings its rules and its deal with it. */
export function withLesson<V extends View>(
  tools: ActivityTools<V>,
  puzzleTools: PuzzleTools,
  page: PageSetup<V>,
  given: OpeningAttributes,
  begin: (activity: Activity<V> | undefined) => Study<V> | undefined,
): PageSetup<V> {
  const { ruleset, language } = tools;
  const lesson = builtInLesson(tools, page, given);
  const own: PageSetup<V> = lesson
    ? {
        setup: readSetup(ruleset, lesson.options as never, lesson.script),
        seed: lesson.seed,
        signature: lesson.id,
      }
    : page;
  const opening = readOpening(
    ruleset,
    own,
    lesson ? { mode: 'lesson', moves: lesson.moves, answer: lesson.answer } : given,
  )!;
  const reading = new Reading(opening, lesson && ((number) => language.say(`lesson:${lesson.id}.${number}`)));
  const holds = (step: number): boolean => reading.unreadAt(step).length > 0;
  const setUp = withOpening(ruleset, own, opening, { ...puzzleTools, holds }, () => undefined);
  return {
    ...setUp,
    prepare(game, resumed) {
      reading.startAgain();
      const puzzle = setUp.prepare!(game, resumed);
      const course = courseFor(tools.coach, page.setup.options);
      return begin(
        puzzle instanceof Puzzle ? new LessonActivity(tools, puzzle, reading, lesson, course) : undefined,
      );
    },
  };
}
