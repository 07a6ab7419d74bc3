import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/engine/data.js';
import { chooseMove, dominoes } from '../../src/headless.js';
import { call, dealt, lay } from './domino-helpers.js';
import { onTurn, playAll, refuses } from './helpers.js';

const after = (game, ...moves) => playAll(game, ...moves).view();
const block = (calls, hands) => dealt({ variant: 'block', calls }, hands);
const figure = (type, points) => ({ type, points });

test('a forgotten "Domino!" costs a tile, and the hand goes on', () => {
  const { handSizes, ending } = after(dealt({ calls: 'domino' }, '6-6 | 6-2'), lay('6-6'), call('domino'));
  assert.deepEqual([handSizes, ending], [[1, 1], null]);
});

test('a called "Domino!" can still be challenged, to no effect', () => {
  assert.deepEqual(
    after(block('domino', '6-6 | 6-2'), call('domino'), lay('6-6'), call('domino')).scores,
    [8, 0],
  );
});

test('rocks: a wrong figure goes to a caller, a right one stays, and an unchallenged one stands', () => {
  const scores = (points, answer) =>
    after(block('rocks', '6-6 | 6-2'), lay('6-6'), figure('announce', points), answer).scores;
  assert.deepEqual(scores(9, call('rocks')), [0, 8]);
  assert.deepEqual(scores(8, call('rocks')), [8, 0]);
  assert.deepEqual(scores(30, 'accept'), [30, 0]);
  refuses(playAll(block('rocks', '6-6 | 6-2'), lay('6-6')), figure('announce', 169), /168/);
});

test('a right lockdown scores the opponents’ pips, and a wrong one bars the caller', () => {
  assert.deepEqual(after(block('lockdown', '6-6 1-0 | 5-4'), lay('6-6'), call('lockdown')).scores, [0, 1]);
  refuses(
    playAll(block('lockdown', '6-6 6-0 | 5-4'), lay('6-6'), call('lockdown')),
    call('lockdown'),
    /cannot be called now/,
  );
});

test('with lockdown, a block ends the hand only after a full circle of knocks', () => {
  const game = block('lockdown', '6-6 1-0 | 5-4');
  assert.equal(after(game, lay('6-6'), 'pass').ending, null);
  assert.deepEqual(after(game, 'pass').scores, [9, 0]);
});

test('bogus gives 50 to a caller who is right, and to the accused if not', () => {
  const scores = (hands) => after(block('bogus', hands), lay('6-6'), 'pass', call('bogus')).scores;
  assert.deepEqual(scores('6-6 6-0 | 6-4'), [50, 0]);
  assert.deepEqual(scores('6-6 6-0 | 5-4'), [0, 50]);
});

test('another call does not use up the chance to call bogus', () => {
  const game = playAll(
    block('all', '6-6 6-1 | 6-2 6-3'),
    lay('6-6'),
    'pass',
    call('lockdown'),
    call('domino'),
  );
  assert.deepEqual(after(game, call('bogus')).scores, [50, 0]);
  refuses(game, call('bogus'), /bogus/);
});

test('claiming less does not get a score under an exact target', () => {
  const scores = (hands, points) =>
    after(
      dealt({ variant: 'fives-and-threes', calls: 'muggins', target: 1 }, hands),
      lay('5-1'),
      figure('claim', points),
      'accept',
    ).scores;
  assert.deepEqual(scores('5-1 0-0 | 6-6 1-1', 1), [0, 0]);
  assert.deepEqual(scores('5-1 | 6-6 1-1', 0), [0, 0]);
});

test('after a full circle of knocks, whoever can play must', () => {
  refuses(playAll(block('bogus', '6-6 6-0 | 6-4'), lay('6-6'), 'pass', 'pass'), { type: 'pass' }, /must/);
});

test('muggins takes the points that were missed, and no others', () => {
  const scores = (points) =>
    after(
      dealt({ variant: 'muggins', calls: 'muggins' }, '5-5 1-0 | 6-2'),
      lay('5-5'),
      figure('claim', points),
      call('muggins'),
    ).scores;
  assert.deepEqual([0, 5, 10, 15].map(scores), [
    [0, 10],
    [5, 5],
    [10, 0],
    [0, 10],
  ]);
});

test('easy and medium bots sometimes forget to claim, and hard never does', async () => {
  const view = onTurn(playAll(dealt({ variant: 'muggins', calls: 'muggins' }, '5-5 1-0 | 6-2'), lay('5-5')));
  const claims = async (level) =>
    new Set(
      await Promise.all(
        range(60).map(async (seed) => (await chooseMove(dominoes, view, { level, seed })).points),
      ),
    );
  assert.deepEqual(await claims('easy'), new Set([0, 10]));
  assert.deepEqual(await claims('medium'), new Set([0, 10]));
  assert.deepEqual(await claims('hard'), new Set([10]));
});
