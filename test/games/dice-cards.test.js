import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, sum } from '../../src/engine/data.js';
import { wholeSuit } from '../../src/kit/cards.js';
import { analyse, createGame, diceCards, odds } from '../../src/headless.js';
import { keepsTheContract, near, onTurn, playAll, refuses } from './helpers.js';

const scripted = (rolls, options) => createGame(diceCards, options, { seed: 's', script: { rolls } });
const offered = (game) => game.legalMoves().flatMap((move) => move.card ?? []);
const take = (card) => ({ type: 'take', card });

test('each rank is offered by the known number of rolls', () => {
  const counts = (dice) => odds(diceCards, { dice }).counts;
  assert.deepEqual(counts(3), [1, 16, 30, 46, 60, 76, 90, 76, 60, 46, 30, 16, 1]);
  assert.deepEqual(counts(4), [21, 171, 302, 461, 580, 727, 834, 727, 580, 461, 302, 171, 21]);
});

test('a roll of 3, 4, 6 offers 7, 9 or 10, and one must be taken', () => {
  const game = playAll(scripted([[3, 4, 6]]), 'roll');
  assert.deepEqual(offered(game), ['7C', '9C', '10C']);
  refuses(game, { type: 'pass' }, /must/);
  refuses(game, take('8C'), /offers 7C, 9C or 10C/);
});

test('three 1s offer the Ace or the Two', () => {
  assert.deepEqual(offered(playAll(scripted([[1, 1, 1]]), 'roll')), ['AC', '2C']);
});

test('two 1s take the Ace once the Two is gone, and two 6s the King once the Queen is', () => {
  const game = playAll(
    scripted(
      [
        [1, 1, 5],
        [1, 1, 5],
        [6, 6, 2],
        [6, 6, 2],
      ],
      { aceKingPoints: 3 },
    ),
    'roll',
  );
  assert.deepEqual(offered(game), ['2C', '6C']);
  assert.deepEqual(offered(playAll(game, take('2C'), 'roll')), ['AC', '6C']);
  assert.deepEqual(offered(playAll(game, take('AC'), 'roll', take('QC'), 'roll')), ['8C', 'KC']);
  assert.deepEqual(game.view().scores, [2, 3]);
});

test('two dry circuits end a round, and the next seat starts the next', () => {
  for (const keepLeftovers of [false, true]) {
    const game = playAll(
      scripted(
        range(5).map(() => [2, 2, 2]),
        { keepLeftovers },
      ),
      'roll',
      take('4C'),
    );
    for (let turn = 0; turn < 4; turn++) playAll(game, 'roll', 'pass');
    assert.deepEqual(
      [game.view().phase, game.view().turn, game.legalMoves()],
      ['scored', 1, [{ type: 'continue' }]],
    );
    assert.equal(playAll(game, 'continue').view().cards.length, keepLeftovers ? 25 : 13);
  }
});

test('dice may be rolled again once a turn', () => {
  const game = playAll(
    scripted(
      [
        [3, 4, 6],
        [1, 2],
      ],
      { reroll: '' },
    ),
    'roll',
    { type: 'reroll', dice: [2, 0] },
  );
  assert.deepEqual(game.view().dice, [1, 4, 2]);
  refuses(game, { type: 'reroll', dice: [0] }, /once a turn/);
});

test('in all 32 mixes of variants the game ends, and no card is made or lost', () => {
  const candidates = [
    { type: 'roll' },
    { type: 'pass' },
    { type: 'continue' },
    take('7C'),
    take('AD'),
    { type: 'reroll', dice: [0, 1, 2] },
    null,
  ];
  for (const mix of range(32)) {
    const on = (bit) => !!(mix & (1 << bit));
    const options = {
      players: 2 + (mix % 7),
      aceKingPoints: on(0) ? 3 : 1,
      reroll: on(1) ? 2 : 0,
      dice: on(2) ? 4 : 3,
      keepLeftovers: on(3),
      win: on(4) ? 'fewest' : 'most',
    };
    const game = keepsTheContract(diceCards, options, mix, candidates, (current) => {
      const { cards, taken, round, scores } = current.view();
      const suits = [...'CDHS'].slice(options.keepLeftovers ? 0 : round - 1, round);
      const present = [...cards, ...taken.flat().filter((card) => suits.includes(card.at(-1)))];
      assert.deepEqual(present.sort(), suits.flatMap(wholeSuit).sort());
      assert.deepEqual(
        scores,
        taken.map((pile) => sum(pile.map((card) => (/^[AK]/.test(card) ? options.aceKingPoints : 1)))),
      );
    });
    const { scores, winners } = game.view();
    const top = on(4) ? Math.min(...scores) : Math.max(...scores);
    assert.deepEqual(
      winners,
      range(options.players).filter((seat) => scores[seat] === top),
    );
  }
});

test('perfect play gives the starter a margin of 0.499501', async () => {
  const [{ value, unit, exact }] = await analyse(diceCards, onTurn(createGame(diceCards)));
  near(value, 0.499501, 5e-7);
  assert.deepEqual([unit, exact], ['points', true]);
});

test('a re-roll is worth the mean of what it can bring, also when the fewest points win', async () => {
  for (const win of ['most', 'fewest']) {
    const options = { reroll: 1, aceKingPoints: 3, win };
    const reroll = { type: 'reroll', dice: [2] };
    const before = await analyse(diceCards, onTurn(playAll(scripted([[1, 1, 4]], options), 'roll')));
    let total = 0;
    for (const face of range(6, 1))
      total += (
        await analyse(diceCards, onTurn(playAll(scripted([[1, 1, 4], [face]], options), 'roll', reroll)))
      )[0].value;
    near(before.find(({ move }) => move.dice?.[0] === 2).value, total / 6, 1e-9);
  }
});

test('figures for more than two seats are labelled as estimates', async () => {
  assert.equal((await analyse(diceCards, onTurn(createGame(diceCards, { players: 3 }))))[0].exact, false);
});
