import { renderer } from './story.js';

export default { title: 'Learning', parameters: { layout: 'fullscreen' } };

export const FirstLesson = { render: renderer('domino-42'), args: { mode: 'lesson' } };

export const LessonFromTheCourse = { render: renderer('domino-table'), args: { lesson: 'knocks' } };

export const LessonOfYourOwn = {
  render: renderer('shut-the-box'),
  args: {
    mode: 'lesson',
    tiles: 9,
    script: '{"rolls":[[4,5]]}',
    moves: 'roll {You rolled nine. Lay down what will be hardest to get rid of later.}',
    answer: 'shut 9 {The small numbers fit many rolls, so keep them. [1 2 3]}',
  },
};

export const Study = {
  render: renderer('domino-table'),
  args: {
    variant: 'block',
    mode: 'study',
    hand: '6-6, 6-4, 5-3, 4-4, 3-1, 2-0, 5-0',
    moves: '6-6, 6-3 right',
  },
};
