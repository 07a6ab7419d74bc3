import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Days } from '../../src/connect/article/days.js';
import { streaksIn } from '../../src/elements/table/panels/daily.js';

const PLACE = { key: 'club', signature: '[]' };
const outcome = (score) => ({
  scores: [score, 20],
  winners: [Number(score < 20)],
  roundScores: [[score, 20]],
});

function storage() {
  const items = new Map();
  return { items, get: (key) => items.get(key) ?? null, set: (key, text) => items.set(key, text) };
}

test('only a day’s first game counts, in any tab, and a missed day ends a streak', () => {
  const area = storage();
  const [one, other] = [0, 1].map(() => new Days(area, 'dominoes', PLACE));
  for (const [day, score] of [
    ['2026-02-27', 30],
    ['2026-02-28', 5],
    ['2026-03-01', 25],
    ['2026-03-03', 40],
  ]) {
    one.add(day, outcome(score), 0);
    other.add(day, outcome(99), 0);
  }
  const { record } = new Days(area, 'dominoes', PLACE);
  assert.deepEqual(
    record.days.map(({ score, won }) => `${score} ${won}`),
    ['30 true', '5 false', '25 true', '40 true'],
  );
  assert.deepEqual([streaksIn(record), record.latest, other.record], [[1, 2, 3, 1], outcome(40), record]);
});

test('a record in format 1 opens whole', () => {
  const area = storage();
  const text =
    '{"format":1,"days":[{"day":"2026-12-29","score":30,"won":true}],"latest":{"scores":[30,20],"winners":[0],"roundScores":[[30,20]]}}';
  area.set('pipworks:club:84a77f06bf32:days', text);
  assert.deepEqual(new Days(area, 'dominoes', PLACE).record, {
    days: [{ day: '2026-12-29', score: 30, won: true }],
    latest: outcome(30),
    isKept: true,
  });
});

test('a record that is damaged or newer is left as it is, and the day can still be shared', () => {
  for (const text of ['{"format":2}', '{"format":1,"days":[null],"latest":{}}', '{"for']) {
    const area = storage();
    new Days(area, 'dominoes', PLACE).add('2026-01-01', outcome(1), 0);
    const [name] = area.items.keys();
    area.set(name, text);
    const days = new Days(area, 'dominoes', PLACE);
    days.add('2026-01-02', outcome(30), 0);
    assert.deepEqual([area.get(name), days.record.latest, days.record.isKept], [text, outcome(30), false]);
  }
});
