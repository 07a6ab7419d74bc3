import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bears, otherHalf, restOfSet } from '../../src/kit/tiles/tiles.js';
import { createGame, mexicanTrain } from '../../src/headless.js';
import { IN_CI } from '../matrix.js';
import { checkAllInCI, keepsTheContract, refuses } from './helpers.js';
import * as trains from './train-helpers.js';

const { lay, offered, played, secrets } = trains;
const dealt = (...deal) => trains.dealt(mexicanTrain, ...deal);
const markers = (game) => game.view().arms.flatMap(({ end, marked }) => (marked ? [end] : []));
const at = (game) => [game.view().phase, game.view().turn];

test('the deal goes by seats and set, and there is a round for each double', () => {
  const sizes = (set, seats) =>
    seats.map((players) => createGame(mexicanTrain, { set, players }).view().handSizes[0]);
  assert.deepEqual(sizes(12, [2, 4, 5, 6, 7, 8, 9, 10]), [15, 15, 12, 12, 10, 10, 8, 8]);
  assert.deepEqual(
    [sizes(6, [2, 4, 10]), sizes(9, [2, 4]), sizes(18, [8, 10])],
    [
      [9, 4, 1],
      [15, 9],
      [15, 12],
    ],
  );
  const { engine, stock, options, arms } = createGame(mexicanTrain).view();
  assert.deepEqual([engine, stock, options.rounds, options.doubleBlank], [12, 30, 13, 0]);
  assert.deepEqual(
    arms.map(({ end }) => end),
    ['0', '1', '2', '3', 'mexican'],
  );
  assert.equal(createGame(mexicanTrain, { set: 18 }).view().options.rounds, 19);
  assert.throws(() => createGame(mexicanTrain, { set: 6, rounds: 8 }), /has 7 doubles/);
  assert.throws(() => createGame(mexicanTrain, { handSize: 23 }), /need 92, and a double-12 set has 90/);
  assert.throws(() => dealt({}, '6-6 | 1-0'), /has 6-6, which this game leaves out/);
});

test('a pass marks a train, which is then open to all until its owner plays on it', () => {
  const game = dealt({}, '6-1 6-2 6-3 0-0 | 2-1 5-4 5-5', '4-0');
  assert.equal(offered(game), '6-1@0 6-1@mexican 6-2@0 6-2@mexican 6-3@0 6-3@mexican');
  refuses(game, lay('6-1', '1'), /train of seat 1 is not marked/);
  refuses(game, lay('6-1'), /"end" must be "0" or "mexican"/);
  refuses(game, { type: 'draw' }, /can play 6-1/);
  played(game, '6-1@0');
  refuses(game, { type: 'pass' }, /has to draw first/);
  played(game, 'draw');
  refuses(game, { type: 'draw' }, /has had its draw/);
  played(game, 'pass');
  assert.deepEqual([markers(game), offered(game)], [['1'], '6-2@1 6-2@mexican 6-3@1 6-3@mexican']);
  game.play({ type: 'play', tile: '2-6', end: 1 });
  assert.deepEqual(markers(game), ['1'], 'a tile from someone else leaves the marker');
  assert.deepEqual(markers(played(game, '2-1')), []);
});

test('a tile that is drawn and fits has to be played', () => {
  assert.equal(offered(played(dealt({}, '1-0 | 2-0', '6-4'), 'draw')), '6-4@0 6-4@mexican');
});

test('whoever lays a double moves again and may draw again, and until it is covered nothing else may be played', () => {
  const game = played(
    dealt({}, '6-3 0-0 | 6-1 6-5 | 6-2 6-4 3-2 1-1', '3-3 1-0 2-0'),
    '6-3@0 6-1@1 6-2@2 draw 3-3',
  );
  assert.deepEqual([at(game), game.view().doubles, offered(game)], [['covering', 0], ['0'], 'draw']);
  played(game, 'draw pass');
  refuses(game, lay('6-5', 'mexican'), /double on "0" has to be covered first/);
  played(game, 'draw pass');
  assert.deepEqual([at(game), markers(game), offered(game)], [['covering', 2], ['0', '1'], '3-2@0']);
  assert.deepEqual(at(played(game, '3-2')), ['playing', 0]);
});

test('a double whose number is used up is not open, and the turn just ends', () => {
  const game = played(
    dealt({ opening: 'chain' }, '6-0 1-0 2-1 2-0 3-0 4-3 4-0 5-5 | 6-5 5-0 0-0 1-1', '2-2'),
    '6-0 1-0 2-1 2-0 3-0 4-3 4-0 pass 6-5 5-0 pass draw pass',
  );
  assert.deepEqual([at(game), game.view().doubles], [['playing', 1], []]);
  played(game, '0-0@1');
  assert.deepEqual([at(game), game.view().doubles], [['playing', 0], []]);
});

test('a double may be the last tile, and the next round has the next engine and the next starter', () => {
  const game = played(dealt({ doubleBlank: 50, rounds: 2 }, '6-3 3-3 | 6-1 0-0 5-4'), '6-3@0 6-1@1 3-3');
  assert.deepEqual(
    [game.view().phase, game.view().scores, game.view().hands],
    ['scored', [0, 59], [[], ['0-0', '5-4']]],
  );
  const { engine, turn, arms } = played(game, 'continue').view();
  assert.deepEqual([engine, turn, arms.map(({ pips }) => pips)], [5, 1, [5, 5, 5]]);
});

test('with opening="chain", first turns stay on one’s own train, and their doubles are covered afterwards, in order', () => {
  const game = dealt({ opening: 'chain' }, '6-3 3-3 4-2 2-0 | 6-4 4-4 3-1 1-1 | 5-0', '1-0');
  assert.deepEqual([at(game), offered(game)], [['opening', 0], '6-3@0']);
  refuses(game, lay('6-3', 'mexican'), /first turn is on the seat's own train/);
  assert.equal(offered(played(game, '6-3')), '3-3@0 pass');
  played(game, '3-3 pass 6-4 4-4 pass draw pass');
  assert.deepEqual([at(game), markers(game), game.view().doubles], [['covering', 0], ['2'], ['0', '1']]);
  refuses(game, lay('4-2', '1'), /double on "0"/);
});

test('someone who goes out in the opening lets the rest have their first turn', () => {
  const game = played(dealt({ opening: 'chain', rounds: 1 }, '6-3 3-1 | 6-4 4-2 5-5'), '6-3 3-1');
  assert.deepEqual(at(game), ['opening', 1]);
  const { phase, scores, winners } = played(game, '6-4 4-2 pass').view();
  assert.deepEqual([phase, scores, winners], ['over', [0, 10], [0]]);
});

test('with any set, seats and options, tiles are conserved and hidden, trains link up, and every round ends', () => {
  const seen = new Set();
  const candidates = [
    { type: 'draw' },
    { type: 'pass' },
    lay('6-5', '0'),
    lay('1-0', 'mexican'),
    lay('3-2', '11'),
  ];
  checkAllInCI(100, trains.ANY_OPTIONS.get(mexicanTrain), fc.nat(), (options, seed) => {
    keepsTheContract(mexicanTrain, options, seed, candidates, (game) => {
      trains.keepsItsTiles(game);
      const { arms, engine, doubles, hands, stock, ending, history } = secrets(game);
      const unlaid = [...hands.flat(), ...stock];
      for (const { tiles, pips, end } of arms) {
        const open = tiles.reduce(
          (number, tile) => (bears(tile, number) ? otherHalf(tile, number) : NaN),
          engine,
        );
        assert.equal(open, pips);
        const endsInDouble = tiles.at(-1) === `${pips}-${pips}`;
        assert.equal(doubles.includes(end), endsInDouble && unlaid.some((tile) => bears(tile, pips)));
        if (endsInDouble && !doubles.includes(end)) seen.add('dead double');
      }
      assert.equal(
        arms.flatMap(({ tiles }) => tiles).length + unlaid.length + 1,
        restOfSet(options.set, []).length,
      );
      if (ending === 'blocked')
        assert.ok(!stock.length && !unlaid.some((tile) => arms.some(({ pips }) => bears(tile, pips))));
      if (ending) seen.add(ending);
      if (!stock.length && history.at(-1)?.move.type === 'pass') seen.add('empty stock');
      if (doubles.length > 1) seen.add('two doubles');
    });
  });
  for (const kind of ['out', 'blocked', 'dead double', 'empty stock', ...(IN_CI ? ['two doubles'] : [])])
    assert.ok(seen.has(kind), kind);
});
