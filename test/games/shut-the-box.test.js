import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range, sum } from '../../src/engine/data.js';
import { analyse, createGame, shutTheBox } from '../../src/headless.js';
import { check, keepsTheContract, near, onTurn, playAll, refuses } from './helpers.js';

const scripted = (rolls, options) => createGame(shutTheBox, options, { seed: 's', script: { rolls } });
const shut = (...tiles) => ({ type: 'shut', tiles });
const HIGH_ROLLS = [
  [4, 5],
  [4, 4],
  [3, 4],
];
const highDown = (game) => playAll(game, 'roll', shut(9), 'roll', shut(8), 'roll', shut(7));

test('a first roll of 7 can be met in five ways', () => {
  const game = playAll(scripted([[3, 4]]), 'roll');
  assert.deepEqual(
    game.legalMoves().map(({ tiles }) => tiles),
    [[7], [1, 6], [2, 5], [3, 4], [1, 2, 4]],
  );
  refuses(game, shut(1, 5), /total 6, and the roll is 7/);
  refuses(game, { type: 'pass' }, /can still make 7/);
  assert.deepEqual(playAll(game, shut(6, 1)).view().standing, [2, 3, 4, 5, 7, 8, 9, 10, 11, 12]);
});

test('1, 2 and 5 left standing score 8, 3 or 125', () => {
  for (const [scoring, score] of Object.entries({ sum: 8, count: 3, digits: 125 })) {
    const game = highDown(scripted([...HIGH_ROLLS, [5, 5], [1, 2], [6, 6]], { tiles: 9, scoring }));
    assert.deepEqual(playAll(game, 'roll', shut(4, 6), 'roll', shut(3), 'roll', 'pass').view().scores, [
      score,
    ]);
  }
});

test('one die may be rolled only when the option says so', () => {
  const choices = (oneDie) => highDown(scripted(HIGH_ROLLS, { tiles: 9, oneDie })).legalMoves().length;
  assert.deepEqual(['never', 'high-down', 'low-total'].map(choices), [1, 2, 1]);
  refuses(scripted([], { oneDie: 'high-down' }), { type: 'roll', dice: 1 }, /above 6/);
  assert.equal(
    playAll(highDown(scripted(HIGH_ROLLS, { tiles: 9, oneDie: 'high-down' })), {
      type: 'roll',
      dice: 1,
    }).view().dice.length,
    1,
  );
});

test('shutting the box passes the turn, or with instant-win ends the game', () => {
  for (const instantWin of [false, true]) {
    const game = highDown(
      scripted([...HIGH_ROLLS, [5, 6], [5, 5]], { tiles: 9, players: 2, rounds: 3, instantWin }),
    );
    const { turn, winners, scores } = playAll(game, 'roll', shut(5, 6), 'roll', shut(1, 2, 3, 4)).view();
    assert.deepEqual(
      { turn, winners, scores },
      { turn: instantWin ? null : 1, winners: instantWin ? [0] : [], scores: [0, 0] },
    );
  }
});

test('under any options the game ends, and the rounds add up to the scores', () => {
  const options = fc.record({
    players: fc.integer({ min: 1, max: 8 }),
    tiles: fc.constantFrom(9, 10, 12),
    oneDie: fc.constantFrom('never', 'high-down', 'low-total'),
    scoring: fc.constantFrom('sum', 'count', 'digits'),
    rounds: fc.integer({ min: 1, max: 4 }),
    instantWin: fc.boolean(),
  });
  check(60, options, fc.nat(), (given, seed) => {
    const { scores, roundScores } = keepsTheContract(shutTheBox, given, seed, [
      shut(7),
      shut(),
      shut(3, 3),
      { type: 'pass' },
      { type: 'roll', dice: 1 },
    ]).view();
    assert.deepEqual(
      scores,
      range(given.players).map((seat) => sum(roundScores.map((row) => row[seat]))),
    );
  });
});

test('the solver gives the known chances and means', async () => {
  for (const [options, chance, mean] of [
    [{ tiles: 9 }, 0.071432, 11.1575],
    [{ tiles: 9, oneDie: 'low-total' }, 0.097614, 11.0211],
    [{}, 0.003622, 35.0814],
  ]) {
    const [{ value, shutChance, unit, exact }] = await analyse(
      shutTheBox,
      onTurn(createGame(shutTheBox, options)),
    );
    near(shutChance, chance, 5e-7);
    near(value, mean, 5e-5);
    assert.deepEqual([unit, exact], ['points', true]);
  }
});

test('alone, the lowest mean score comes first', async () => {
  const values = (await analyse(shutTheBox, onTurn(playAll(scripted([[3, 4]]), 'roll')))).map(
    ({ value }) => value,
  );
  assert.deepEqual(
    values,
    values.toSorted((a, b) => a - b),
  );
});

test('for two, the chances of the first seat and of the second add up to 1', async () => {
  const game = playAll(
    scripted(
      [
        [1, 1],
        [1, 1],
      ],
      { tiles: 9, players: 2 },
    ),
    'roll',
    shut(2),
    'roll',
  );
  const [first] = await analyse(shutTheBox, onTurn(game));
  const [second] = await analyse(shutTheBox, onTurn(playAll(game, 'pass')));
  near(first.value + second.value, 1, 1e-12);
  assert.deepEqual([first.unit, first.exact], ['win-chance', true]);
});
