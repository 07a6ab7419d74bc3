import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortName } from '../../src/table/seats/names.js';
import { PressJudge } from '../../src/table/access/press-judge.js';

/** Runs a story on one spot: `[time, 'Draw']` shows that there, in a new position, and `[time]` taps. Returns what the taps did. */
function tell(story) {
  const presses = new PressJudge();
  let [shown, version] = [undefined, 0];
  return story.flatMap(([time, ...change]) => {
    if (!change.length) return presses.judge(shown, { x: 20, y: 20 }, time, true) && shown ? shown : [];
    [shown] = change;
    presses.note(shown ? [{ meaning: shown, left: 0, top: 0, right: 44, bottom: 44 }] : [], version++, time);
    return [];
  });
}

for (const [rule, story, pressed] of [
  ['what has always been there counts at once', [[0, 'Roll'], [1]], ['Roll']],
  ['a tap cannot answer what has only just come', [[0, undefined], [1000, 'Draw'], [1100]], []],
  ['a glance later it can', [[0, undefined], [1000, 'Draw'], [1300]], ['Draw']],
  ['a late tap for Knock does not show a hand', [[0, 'Knock'], [1100, 'Show'], [1500], [2400]], ['Show']],
  ['a double tap makes one move', [[0, 'Check'], [1000], [1010, 'Check'], [1350]], ['Check']],
  [
    'drumming on Draw draws, and does not press what takes its place',
    [[0, 'Draw'], [500], [510, 'Draw'], [1000], [1010, 'Knock'], [1500], [2000], [2500]],
    ['Draw', 'Draw'],
  ],
  [
    'drumming on bare cloth presses nothing that comes',
    [[0, undefined], [500], [1000], [1100, 'Fold'], [1500], [2000]],
    [],
  ],
  [
    'a button that is pressed again and again does answer',
    [[0, 'Tile'], [500], [510, 'Show'], [1000], [1500], [2000], [2500], [3000]],
    ['Tile', 'Show'],
  ],
  ['a pause is a fresh look', [[0, 'Draw'], [500], [510, 'Knock'], [1000], [1900]], ['Draw', 'Knock']],
]) {
  test(rule, () => assert.deepEqual(tell(story), pressed));
}

test('names that are too long can still be told apart', () => {
  const shorten = (names, most) =>
    names.map((_, seat) => shortName(names, seat, (text) => text.length <= most));
  assert.deepEqual(shorten(['Alexandra', 'Alexander', 'Bo'], 7), ['Alex…ra', 'Alex…er', 'Bo']);
  assert.deepEqual(shorten(['Anna-Katharina', 'Anna-Magdalena'], 7), ['Anna…1', 'Anna…2']);
});
