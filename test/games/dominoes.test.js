import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { filled, range } from '../../src/engine/data.js';
import { wholeSet } from '../../src/kit/tiles/tiles.js';
import { createGame, dominoes } from '../../src/headless.js';
import { anyOptions, call, dealt, lay } from './domino-helpers.js';
import { check, keepsTheContract, playAll, refuses, unevenness } from './helpers.js';

/** What each move scores. */
const gains = (game, ...moves) => moves.map((move) => playAll(game, move).view().history.at(-1).points ?? 0);
const scoresAfter = (game, ...moves) => playAll(game, ...moves).view().scores;

test('each set has every tile exactly once', () => {
  assert.deepEqual(
    [6, 9, 12, 15, 18].map((set) => new Set(wholeSet(set)).size),
    [28, 55, 91, 136, 190],
  );
  assert.ok(wholeSet(9).every((tile) => /^\d-\d$/.test(tile) && tile[0] >= tile[2]));
});

test('each variant has its own deal, reserve and target', () => {
  const row = (variant, more) => {
    const { handSize, reserve, target, lead } = createGame(dominoes, { variant, ...more }).view().options;
    return [handSize, reserve, target, lead];
  };
  assert.deepEqual(row('block'), [7, null, 100, 'any']);
  assert.deepEqual(row('block', { teams: true }), [7, null, 100, 'any']);
  assert.deepEqual(row('draw', { players: 3 }), [5, 2, 150, 'any']);
  assert.deepEqual(row('bergen'), [6, 2, 15, 'lowest-double']);
  assert.deepEqual(row('bergen', { players: 4 }), [5, 2, 10, 'lowest-double']);
  assert.deepEqual(row('All Fives', { players: 8, set: 'double-twelve' }), [7, 0, 150, 'any']);
  assert.deepEqual(row('Fives & Threes'), [7, null, 61, 'any']);
});

test('Bergen scores double and triple headers', () => {
  const game = dealt({ variant: 'bergen', lead: 'any' }, '6-6 6-4 2-2 1-0 | 6-2 4-2 3-0');
  assert.deepEqual(
    gains(game, lay('6-6'), lay('6-2', 'left'), lay('6-4', 'right'), lay('4-2', 'right'), lay('2-2', 'left')),
    [2, 0, 0, 2, 3],
  );
});

test('in Bergen a last header adds to going out, and a slow finish gives less', () => {
  assert.deepEqual(scoresAfter(dealt({ variant: 'bergen' }, '1-1 | 6-2'), lay('1-1')), [4, 0]);
  assert.deepEqual(
    gains(dealt({ variant: 'bergen', slowFinish: true, target: 2 }, '1-1 1-0 | 6-2'), lay('1-1')),
    [1],
  );
});

test('in a Bergen block a hand without a double beats a lighter one with', () => {
  assert.deepEqual(
    scoresAfter(dealt({ variant: 'bergen', lead: 'any', reserve: 100 }, '6-5 0-0 | 4-3'), lay('6-5')),
    [0, 2],
  );
});

test('All Fives counts the spinner until both its sides are covered', () => {
  const game = dealt({ variant: 'all-fives' }, '4-1 4-4 2-1 5-5 3-1 6-6 | 1-1 4-3 5-1 5-0 6-2');
  assert.deepEqual(
    gains(game, lay('4-1'), lay('1-1', 'right'), lay('4-4', 'left'), lay('4-3', 'left')),
    [5, 0, 10, 5],
  );
  assert.deepEqual(game.view().ends, { left: 3, right: 1 });
  assert.deepEqual(
    gains(
      game,
      lay('1-2', 'right'),
      lay('5-1', 'up'),
      lay('5-5', 'up'),
      lay('5-0', 'up'),
      lay('3-1', 'down'),
    ),
    [5, 10, 15, 5, 0],
  );
});

test('muggins rounds the hand to the nearest 5', () => {
  assert.deepEqual(scoresAfter(dealt({ variant: 'muggins' }, '5-5 | 6-2'), lay('5-5')), [20, 0]);
});

test('in Fives and Threes 15 scores 8, and a score past the target is not counted', () => {
  const moves = [lay('6-6'), lay('6-3', 'left')];
  assert.deepEqual(gains(dealt({ variant: 'fives-and-threes' }, '6-6 3-0 | 6-3 1-0'), ...moves), [4, 8]);
  assert.deepEqual(
    gains(dealt({ variant: 'fives-and-threes', target: 7 }, '6-6 3-0 | 6-3 1-0'), ...moves),
    [4, 0],
  );
});

test('in Fives and Threes the last tile and going out are one score', () => {
  const score = (target) =>
    scoresAfter(dealt({ variant: 'fives-and-threes', target }, '6-6 | 1-0'), lay('6-6'))[0];
  assert.deepEqual([4, 5].map(score), [0, 5]);
});

test('each way of scoring a block', () => {
  const score = (scoring) =>
    scoresAfter(dealt({ variant: 'block', scoring }, '6-6 1-0 | 5-4'), lay('6-6'))[0];
  assert.deepEqual(['opponents', 'difference', 'all', 'with-stock'].map(score), [9, 8, 10, 168 - 13]);
});

test('a tied block scores nothing, and teams weigh their totals', () => {
  assert.deepEqual(scoresAfter(dealt({ variant: 'block' }, '6-6 3-0 | 2-1'), lay('6-6')), [0, 0]);
  assert.deepEqual(
    scoresAfter(dealt({ variant: 'block', teams: true }, '6-6 0-0 | 2-1 | 5-5 | 3-1'), lay('6-6')),
    [0, 10, 0, 10],
  );
});

test('a player draws until able, or once, or at will', () => {
  const types = (game) => game.legalMoves().map(({ type }) => type);
  const start = (drawing) => playAll(dealt({ drawing }, '6-6 6-5 | 1-0', '2-0 6-1'), lay('6-6'), 'draw');
  assert.deepEqual(types(start('until-able')), ['draw']);
  assert.deepEqual(types(start('one')), ['pass']);
  assert.deepEqual(types(playAll(start('at-will'), 'draw')), ['play', 'play', 'draw']);
  refuses(playAll(start('until-able'), 'draw'), { type: 'draw' }, /who can play must/);
  refuses(playAll(dealt({ reserve: 25 }, '6-6 6-5 | 1-0'), lay('6-6')), { type: 'draw' }, /last 25 tiles/);
});

test('the highest or lowest double must be led, or with none the heaviest or lightest tile', () => {
  const lead = (option, hands) => dealt({ lead: option }, hands).legalMoves();
  assert.deepEqual(lead('highest-double', '2-2 6-5 | 4-4'), [lay('4-4')]);
  assert.deepEqual(lead('lowest-double', '2-2 1-0 | 4-4'), [lay('2-2')]);
  assert.deepEqual(lead('highest-double', '2-1 | 6-4 5-3'), [lay('6-4')]);
  assert.deepEqual(lead('lowest-double', '2-1 | 6-4 1-0'), [lay('1-0')]);
});

test('a deal that cannot be made, or an option that does not apply, is refused by name', () => {
  for (const [options, message] of [
    [{ players: 4, handSize: 8 }, /4 seats × 8 tiles need 32.*28/],
    [{ players: 8, set: 9 }, /56.*55/],
    [{ variant: 'bergen', scoring: 'all' }, /scoring="all"/],
    [{ variant: 'block', reserve: 2 }, /reserve="2"/],
    [{ calls: 'muggins' }, /muggins does not apply in draw/],
    [{ variant: 'bergen', target: 501 }, /1 to 500/],
    [{ teams: true, players: 3 }, /teams need 4/],
  ]) {
    assert.throws(() => createGame(dominoes, options), message);
  }
  assert.throws(() => dealt({}, '6-4 | 4-6'), /6-4 twice/);
  assert.throws(() => dealt({}, '7-4 | 4-6'), /"7-4".*28 tiles/);
});

test('under any options, calls or none, tiles are conserved and every hand ends', () => {
  const candidates = [
    { type: 'draw' },
    { type: 'pass' },
    { type: 'accept' },
    call('bogus'),
    lay('19-0', 'left'),
    lay('6-6', 'sideways'),
  ];
  check(120, anyOptions, fc.constantFrom('none', 'all'), fc.nat(), (options, calls, seed) => {
    const whole = wholeSet(options.set).sort().join();
    keepsTheContract(dominoes, { ...options, calls }, seed, candidates, (game) => {
      const { hands, stock, line } = game.actor.getSnapshot().context;
      assert.equal([...hands.flat(), ...stock, ...line.map(({ tile }) => tile)].sort().join(), whole);
    });
  });
});

test('the shuffle is even: each tile is as likely in each place, for every seat', () => {
  const counts = filled(28 * 28, 0);
  const tiles = wholeSet(6);
  for (const seed of range(4000)) {
    const { hands } = createGame(dominoes, { variant: 'block', teams: true }, { seed }).actor.getSnapshot()
      .context;
    hands.flat().forEach((tile, place) => counts[28 * place + tiles.indexOf(tile)]++);
  }
  assert.ok(unevenness(counts) < 3.5);
  const doubleSixes = range(4).map((seat) =>
    range(7, 7 * seat).reduce((total, place) => total + counts[28 * place + 27], 0),
  );
  assert.ok(unevenness(doubleSixes) < 3.5);
});
