import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solves } from '../../src/features/coach/drills/solves.js';
import {
  drillOf,
  dueBy,
  MOST_SCHEDULED,
  withAdded,
  withAnswer,
} from '../../src/features/coach/progress/schedule.js';
import { courseOf, creditOf, valueAt } from '../../src/features/coach/review/findings.js';
import { worstOf } from '../../src/features/coach/review/keep.js';
import { accuraciesOver } from '../../src/features/home/lists/accuracy.js';

const choice = (index, seat, loss, more) => ({
  index,
  seat,
  loss,
  stake: 1,
  value: 0.5,
  unit: 'win-chance',
  ...more,
});
const WON = { seat: 0, sides: 2, scores: [9, 0], winners: [0], total: 10 };

test('play and luck add up to the result, so a win with the weaker play is luck', () => {
  const choices = [choice(0, 0, 0.25), choice(1, 1, 0.125)];
  assert.deepEqual(creditOf(choices, WON), { unit: 'win-chance', ours: 0.25, theirs: 0.125, luck: 0.625 });
  assert.deepEqual(creditOf(choices, { ...WON, seat: 1 }), {
    unit: 'win-chance',
    ours: 0.125,
    theirs: 0.25,
    luck: -0.625,
  });
  const partners = { ...WON, scores: [9, 0, 9, 0], winners: [0, 2] };
  assert.deepEqual(creditOf([choice(2, 2, 0.25)], partners), {
    unit: 'win-chance',
    ours: 0.25,
    theirs: 0,
    luck: 0.75,
  });
  const trains = { ...WON, sides: 3, isLowBest: true, scores: [10, 20, 40] };
  assert.deepEqual(creditOf([choice(1, 2, 8, { unit: 'points' })], trains), {
    unit: 'points',
    ours: 0,
    theirs: 4,
    luck: 16,
  });
  assert.equal(creditOf(choices, { ...WON, sides: 1 }), undefined);
});

test('the graph has a seat’s own chances, falls at its mistakes, and ends at the result once all is judged', () => {
  const choices = [choice(2, 0, 0.25), choice(3, 1, 0, { value: 0.9 })];
  const course = courseOf(choices, WON, true);
  assert.deepEqual(course.points.map(Object.values), [
    [0, 0.5],
    [2, 0.75],
    [3, 0.5],
    [10, 1],
  ]);
  assert.deepEqual([valueAt(course, 1), valueAt(course, 99)], [0.625, 1]);
  assert.equal(courseOf(choices, WON, false).points.length, 3);
  const inPoints = courseOf([choice(4, 0, 1, { unit: 'points', scores: [2, 5] })], WON, true);
  assert.deepEqual([inPoints.of, inPoints.points.map(({ value }) => value)], ['lead', [0, -1.5, -2.5, 9]]);
});

test('alone, the graph starts at what was to be expected, and a mistake takes it down whichever score is best', () => {
  const alone = { ...WON, sides: 1, isLowBest: true, scores: [40] };
  const { isUpsideDown, points } = courseOf(
    [choice(1, 0, 5, { unit: 'points', scores: [0], value: 35 })],
    alone,
    true,
  );
  assert.deepEqual([isUpsideDown, points.map(({ value }) => value)], [true, [30, 30, 35, 40]]);
});

test('the costliest of one’s own mistakes are tried again, in the order of play', () => {
  const choices = [0.1, 0.9, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7].map((loss, index) =>
    choice(index, Number(index === 1), loss, { mistake: {} }),
  );
  assert.deepEqual(
    worstOf(choices, [0]).map(({ index }) => index),
    [2, 3, 4, 5, 6, 7],
  );
});

test('a mistake is solved by any move that would not have been one', () => {
  const analysis = [0.6, 0.57, 0.5, 0.2].map((value, type) => ({ move: { type }, value, exact: true }));
  const drill = { analysis, stake: 1, move: { type: 3 } };
  assert.deepEqual(
    [0, 1, 2, 3].map((type) => solves(drill, { type })),
    [true, true, false, false],
  );
});

test('a mistake comes back after 1, 3, 7 and 21 days, and the next day whenever it is missed', () => {
  const drill = drillOf({ view: { round: 1 }, move: { type: 'pass' }, analysis: [] }, 1, []);
  let all = withAdded([], [drill], '2031-12-31');
  assert.deepEqual([dueBy(all, '2031-12-31').length, dueBy(all, '2032-03-01').length], [0, 1]);
  assert.deepEqual(withAnswer(all, drill.id, true, '2031-12-31'), all);
  const days = [];
  for (const isSolved of [true, false, true, true, true, true]) {
    days.push(all[0].due);
    all = withAnswer(withAdded(all, [drill], all[0].due), drill.id, isSolved, all[0].due);
  }
  assert.deepEqual(
    [days.map((day) => day.slice(5)), all],
    [['01-01', '01-04', '01-05', '01-08', '01-15', '02-05'], []],
  );
  const many = Array.from({ length: MOST_SCHEDULED + 1 }, (_, id) => ({ id }));
  assert.deepEqual(
    withAdded([], many, '2031-12-31').map(({ id }) => id),
    many.slice(1).map(({ id }) => id),
  );
});

test('the record has the reviewed games’ accuracy, oldest first, and the kind of mistake that cost most', () => {
  const review = (id, accuracy, kinds) => [id, { id, ruleset: 'dominoes', accuracy, kinds }];
  const reviews = new Map([
    review('new', 90, { knocks: { count: 1, cost: 0.3 }, board: { count: 3, cost: 0.4 } }),
    review('old', 70, { knocks: { count: 1, cost: 0.2 } }),
    review('other', 5, { board: { count: 9, cost: 9 } }),
  ]);
  const results = ['new', 'unreviewed', 'other', 'old'].map((id) => ({ id }));
  const catalogue = { listingOf: ({ id }) => ({ path: id === 'other' ? 'draw' : 'block' }) };
  const [{ figures, mean, weakness }, other] = accuraciesOver(results, reviews, catalogue);
  assert.deepEqual(
    [figures, mean, weakness.lesson, weakness.count, other.mean],
    [[70, 90], 80, 'knocks', 2, 5],
  );
  assert.deepEqual(accuraciesOver([{ id: 'unreviewed' }], reviews, catalogue), []);
});
