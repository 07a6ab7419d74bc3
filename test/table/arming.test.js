import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arming } from '../../src/table/model/arming.js';

/** Runs a story on one spot: `[time, 'Draw']` shows that there, in a new position, and `[time]` taps. Returns the moves made. */
function tell(story) {
  const arming = new Arming();
  let [target, version] = [undefined, 0];
  return story.flatMap(([time, ...change]) => {
    if (!change.length)
      return arming.allows(arming.press(target, { x: 20, y: 20 }, time)) ? (target?.meaning ?? []) : [];
    const [meaning] = change;
    target = meaning && { meaning, x: 0, y: 0, width: 44, height: 44, repeats: meaning === 'Draw' };
    arming.show(version++, time);
    return [];
  });
}

for (const [rule, story, made] of [
  ['what has always been there counts at once', [[0, 'Roll'], [1]], ['Roll']],
  ['a tap cannot answer what has only just come', [[0, undefined], [1000, 'Draw'], [1399]], []],
  ['a moment later it can', [[0, undefined], [1000, 'Draw'], [1400]], ['Draw']],
  ['a double tap makes one move', [[0, 'Check'], [1000], [1010, 'Check'], [1350]], ['Check']],
  ['an early tap costs only itself', [[0, undefined], [900], [1000, 'Roll'], [1100], [1500]], ['Roll']],
  ['drumming is answered, however fast', [[0, undefined], [1000, 'Roll'], [1100], [1250], [1400]], ['Roll']],
  [
    'each quick tap on Draw counts, and none on what takes its place',
    [[0, 'Draw'], [500], [510, 'Draw'], [650], [660, 'Draw'], [800], [810, 'Knock'], [950], [1100]],
    ['Draw', 'Draw', 'Draw'],
  ],
  ['two early taps on Draw are no run', [[0, undefined], [1000, 'Draw'], [1100], [1200]], []],
  [
    'nor is a tap on the next turn’s Draw',
    [[0, 'Draw'], [500], [510, undefined], [3000, 'Draw'], [3100]],
    ['Draw'],
  ],
]) {
  test(rule, () => assert.deepEqual(tell(story), made));
}

test('a press answers only the position in which the finger went down', () => {
  const arming = new Arming();
  arming.show(1, 0);
  const press = arming.press({ meaning: 'Check', x: 0, y: 0, width: 9, height: 9 }, { x: 1, y: 1 }, 500);
  assert.equal(arming.allows(press), true);
  arming.show(2, 600);
  assert.equal(arming.allows(press), false);
});

test('the second of a double tap presses nothing that the first has uncovered, and the next button counts at once', () => {
  const arming = new Arming();
  const at = (meaning, x, time) =>
    !!arming.press({ meaning, x, y: 0, width: 44, height: 44 }, { x: x + 20, y: 9 }, time).target;
  assert.deepEqual(
    [at('Close', 0, 0), at('6-6', 10, 200), at('6-5', 60, 300), at('6-6', 10, 400)],
    [true, false, true, true],
  );
});
