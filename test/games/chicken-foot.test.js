import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bears, isDouble } from '../../src/kit/tiles/tiles.js';
import { chickenFoot, createGame } from '../../src/headless.js';
import { check, keepsTheContract, refuses } from './helpers.js';
import * as trains from './train-helpers.js';

const { lay, offered, played, secrets } = trains;
const dealt = (...deal) => trains.dealt(chickenFoot, ...deal);
const ends = (game) => game.view().arms.map(({ end, pips, toes }) => `${end}:${pips}${'+'.repeat(toes)}`);

test('it is played on double-nine with seven tiles each, as far as the set allows', () => {
  const { handSizes, stock, options, phase } = createGame(chickenFoot).view();
  assert.deepEqual(
    [handSizes, stock, options.rounds, options.doubleBlank, phase],
    [[7, 7, 7, 7], 26, 10, 50, 'filling'],
  );
  assert.throws(
    () => createGame(chickenFoot, { players: 8 }),
    /need 56, .* has 54 .* a larger set, or a hand-size of 6 at most/,
  );
  assert.throws(() => createGame(chickenFoot, { set: 6 }), /Cannot use set=/);
  assert.equal(createGame(chickenFoot, { players: 8, set: 12 }).view().stock, 34);
  assert.throws(() => createGame(chickenFoot, { toes: 5 }), /4 or 6/);
});

test('the engine needs all its toes before anything else is played', () => {
  const hands = '6-1 6-3 6-5 1-0 2-2 | 6-2 6-4 6-0 3-2';
  const game = played(dealt({}, hands), '6-1 6-2');
  assert.deepEqual([ends(game), offered(game)], [['6-1:1', '6-2:2', '6-6:6++'], '6-3@6-6 6-5@6-6']);
  refuses(game, lay('1-0', '6-1'), /6-6 needs 2 more first/);
  played(game, '6-3 6-4');
  assert.deepEqual([game.view().phase, offered(game)], ['playing', '1-0@6-1 2-2@6-2']);
  assert.equal(offered(played(dealt({ toes: 6 }, hands), '6-1 6-2 6-3 6-4')), '6-5@6-6');
});

test('a double is a foot: it ends the turn, and its three toes become three ends', () => {
  const game = played(dealt({}, '6-1 6-3 2-2 2-1 5-5 | 6-2 6-4 3-2 2-0 4-1'), '6-1 6-2 6-3 6-4 2-2');
  assert.deepEqual([game.view().phase, game.view().turn, offered(game)], ['filling', 1, '3-2@2-2 2-0@2-2']);
  refuses(game, lay('4-1', '4-6'), /2-2 needs 3 more first/);
  played(game, '3-2 2-1 2-0');
  assert.deepEqual(
    [game.view().phase, ends(game)],
    ['playing', ['6-1:1', '6-3:3', '6-4:4', '3-2:3', '2-1:1', '2-0:0']],
  );
});

test('the double blank costs 50, or what it is set to', () => {
  const scores = (options) => played(dealt(options, '6-1 | 0-0 2-1'), '6-1').view().scores;
  assert.deepEqual(
    [scores({}), scores({ doubleBlank: 0 })],
    [
      [0, 53],
      [0, 3],
    ],
  );
});

test('a foot that cannot be finished blocks the round, once the stock is empty', () => {
  const game = played(trains.dealtOut(chickenFoot, {}, '6-0 6-2 1-0 3-0 5-0 5-5 | '), '6-0 6-1 6-2 6-3');
  played(game, '1-0@6-1 2-0@6-2 3-0@6-3 0-0@6-0 5-0');
  assert.deepEqual([game.view().ending, ends(game).at(-1)], [null, '0-0:0++']);
  played(game, '4-0');
  assert.deepEqual([game.view().ending, ends(game).at(-1), game.view().scores[0]], ['blocked', '0-0:0+', 10]);
});

test('with any set, seats and options, tiles are conserved and hidden, feet are filled first, and every round ends', () => {
  const seen = new Set();
  const candidates = [
    { type: 'draw' },
    { type: 'pass' },
    lay('6-5', '6-6'),
    lay('1-0', '2-1'),
    lay('3-2', 'left'),
  ];
  check(100, trains.ANY_OPTIONS.get(chickenFoot), fc.nat(), (options, seed) => {
    keepsTheContract(chickenFoot, options, seed, candidates, (game) => {
      trains.keepsItsTiles(game);
      const { arms, hands, stock, ending, history } = secrets(game);
      const plays = history.map(({ move }) => move).filter(({ tile }) => tile);
      const feet = plays.filter(({ tile }) => isDouble(tile)).length;
      const [foot, second] = arms.filter(({ toes }) => toes);
      assert.equal(second, undefined);
      assert.equal(
        arms.length + (foot ? foot.toes - 1 : 0),
        options.toes + 2 * feet,
        'each foot adds two ends',
      );
      if (foot && !ending) assert.ok(game.legalMoves().every(({ end = foot.end }) => end === foot.end));
      const open = foot ? [foot] : arms;
      if (ending === 'blocked')
        assert.ok(!stock.length && !hands.flat().some((tile) => open.some(({ pips }) => bears(tile, pips))));
      if (ending) seen.add(ending === 'blocked' && foot ? 'unfinished foot' : ending);
      if (!stock.length && history.at(-1)?.move.type === 'pass') seen.add('empty stock');
    });
  });
  for (const kind of ['out', 'unfinished foot', 'empty stock']) assert.ok(seen.has(kind), kind);
});
