import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range, sum } from '../../src/engine/data.js';
import { reasonFor } from '../../src/games/dice-cards/table/narrator.js';
import { rankOf } from '../../src/kit/cards.js';
import {
  analyse,
  chooseMove,
  createGame,
  diceCards,
  dominoes,
  odds,
  restoreGame,
  shutTheBox,
  simulate,
} from '../../src/headless.js';
import {
  check,
  keepsTheContract,
  near,
  onTurn,
  playAll,
  playRandomly,
  refuses,
  unevenness,
} from './helpers.js';

const rolled = (ruleset, options, ...rolls) =>
  playAll(createGame(ruleset, options, { seed: 's', script: { rolls } }), 'roll');
const offered = (game) => game.legalMoves().flatMap(({ card }) => (card ? rankOf(card) : []));
const LARGEST = { dice: 6, sides: 12, match: 'all', matchDice: 'all', reroll: 2, players: 8, dryCircuits: 5 };

const mixes = fc
  .record({
    players: fc.integer({ min: 1, max: 4 }),
    dice: fc.integer({ min: 2, max: 6 }),
    sides: fc.constantFrom(4, 6, 8, 10, 12),
    match: fc.subarray(['sum', 'difference', 'product'], { minLength: 1 }),
    matchDice: fc.subarray([1, 2, 3, 4], { minLength: 1 }),
    cardPoints: fc.constantFrom('one', 'number'),
    aceKingPoints: fc.constantFrom(1, 3),
    dryCircuits: fc.integer({ min: 1, max: 5 }),
    reroll: fc.nat(2),
    keepLeftovers: fc.boolean(),
    rounds: fc.constant(2),
  })
  .filter(({ dice, matchDice }) => matchDice[0] <= dice);

/** The rules as the manual has them, written without the game's own code. */
function ranksFor(dice, present, { sides, match, matchDice }) {
  const groups = range(2 ** dice.length).map((bits) =>
    dice.filter((_, die) => bits & (1 << die)).sort((a, b) => b - a),
  );
  const made = groups
    .filter((group) => matchDice.includes(group.length))
    .flatMap(([top, ...rest]) =>
      match.map(
        (way) =>
          ({ sum: top + sum(rest), difference: top - sum(rest), product: rest.reduce((a, b) => a * b, top) })[
            way
          ],
      ),
    );
  const count = (face) => dice.filter((die) => die === face).length;
  if (count(1) >= (present.includes(2) ? 3 : 2)) made.push(1);
  if (count(sides) >= (present.includes(12) ? 3 : 2)) made.push(13);
  return present.filter((rank) => made.includes(rank));
}

test('the odds are the known ones', () => {
  for (const [options, rolls, counts] of [
    [{ match: 'sum difference' }, 216, [127, 121, 108, 97, 84, 76, 90, 76, 60, 46, 30, 16, 1]],
    [{ dice: 2, match: 'product' }, 36, [1, 2, 2, 3, 2, 4, 0, 2, 1, 2, 0, 4, 0]],
    [{ sides: 8 }, 512, [1, 22, 42, 64, 84, 106, 126, 148, 168, 148, 126, 106, 85]],
  ])
    assert.deepEqual(odds(diceCards, options), { rolls, counts });
  // The 9 goes down at any total of 9 or more, and the 2 at any but 4.
  assert.deepEqual(odds(shutTheBox, { tiles: 9 }), {
    rolls: 36,
    counts: [35, 33, 35, 33, 30, 26, 21, 15, 10],
  });
  assert.deepEqual(odds(shutTheBox, { tiles: 10, sides: 4 }).counts.slice(-3), [1, 0, 0]);
  assert.equal(odds(diceCards, LARGEST).rolls, 12 ** 6);
  assert.throws(() => odds(dominoes), /odds is for diceCards and shutTheBox, not "dominoes"/);
});

test('the odds are those of counting every roll', () => {
  check(
    40,
    mixes.filter(({ dice, sides }) => sides ** dice < 2000),
    (options) => {
      const { dice, sides } = options;
      const rolls = range(sides ** dice).map((roll) =>
        range(dice).map((die) => 1 + (Math.floor(roll / sides ** die) % sides)),
      );
      const offers = rolls.flatMap((roll) => ranksFor(roll, range(13, 1), options));
      assert.deepEqual(
        odds(diceCards, options).counts,
        range(13, 1).map((rank) => offers.filter((each) => each === rank).length),
      );
    },
  );
});

test('any mix offers what its rules say, gives a true reason for each card, and scores it', () => {
  check(60, mixes, fc.nat(), (options, seed) => {
    keepsTheContract(diceCards, options, seed, [{ type: 'pass' }], (game) => {
      const { phase, dice, cards, taken, scores } = game.view();
      const worth = (rank) =>
        [1, 13].includes(rank) && options.aceKingPoints > 1 ? 3 : options.cardPoints === 'one' ? 1 : rank;
      assert.deepEqual(
        scores,
        taken.map((pile) => sum(pile.map(rankOf).map(worth))),
      );
      if (phase !== 'choosing') return;
      assert.deepEqual(offered(game), ranksFor(dice, cards.map(rankOf), options));
      for (const rank of offered(game)) {
        const reason = reasonFor(rank, dice, options);
        if (reason.includes('&')) assert.ok([1, 13].includes(rank));
        else assert.equal(eval(reason.replaceAll('−', '-').replaceAll('×', '*')), rank);
      }
    });
  });
});

test('the new options are read as people type them, and a list needs one thing in it', () => {
  const { options } = createGame(diceCards, {
    sides: 'D8',
    match: 'Products and sums',
    'match-dice': '3, 1',
  }).view();
  assert.deepEqual([options.sides, options.match, options.matchDice], [8, ['sum', 'product'], [1, 3]]);
  assert.deepEqual(createGame(diceCards, { matchDice: 3 }).view().options.matchDice, [3]);
  assert.throws(() => createGame(diceCards, { match: [] }), /one or more of sum, difference, product/);
  assert.throws(() => createGame(diceCards, { matchDice: '2 5' }), /one or more of 1, 2, 3, 4/);
  assert.throws(() => rolled(diceCards, { sides: 4 }, [1, 2, 5]), /from 1 to 4/);
});

test('one size of group at least has to fit the dice', () => {
  assert.throws(() => createGame(diceCards, { dice: 2, matchDice: '3 4' }), {
    code: 'conflict',
    attribute: 'match-dice',
    message: /only 2 dice/,
  });
  assert.deepEqual(offered(rolled(diceCards, { dice: 2, matchDice: 'all' }, [3, 4])), [3, 4, 7]);
});

test('only the count 1 plays alone, and its save opens so, with a name too', () => {
  assert.equal(createGame(diceCards, { players: 'Ana' }).view().scores.length, 2);
  const alone = playAll(
    rolled(diceCards, { players: 1, dice: 2, dryCircuits: 1 }, [1, 1], [1, 1], [1, 1]),
    { type: 'take', card: '2C' },
    'roll',
    { type: 'take', card: 'AC' },
    'roll',
    'pass',
  );
  assert.deepEqual([alone.view().phase, alone.view().scores], ['scored', [2]]);
  assert.deepEqual(
    restoreGame(diceCards, { ...alone.save(), seats: [{ name: 'Ana' }] }).view(),
    alone.view(),
  );
});

test('a script can fix a re-roll of both of two dice', () => {
  const game = playAll(rolled(diceCards, { dice: 2, reroll: 2 }, [1, 2], [5, 6]), {
    type: 'reroll',
    dice: [0, 1],
  });
  assert.deepEqual(game.view().dice, [5, 6]);
});

test('every face of a larger die is as likely', () => {
  const counts = range(12).map(() => 0);
  for (const seed of range(600))
    for (const face of playAll(createGame(diceCards, { dice: 6, sides: 12 }, { seed }), 'roll').view().dice)
      counts[face - 1]++;
  assert.ok(unevenness(counts) < 3.5);
});

test('an exact hint under new rules is what hard bots then score', async () => {
  const options = {
    players: 1,
    dice: 2,
    sides: 8,
    match: 'sum difference',
    cardPoints: 'number',
    reroll: 1,
    rounds: 1,
  };
  const [{ value, exact }] = await analyse(diceCards, onTurn(createGame(diceCards, options)));
  assert.equal(exact, true);
  near((await simulate(diceCards, options, { games: 400, bots: 'hard', seed: 1 })).meanScores[0], value, 2.5);
});

test('the largest mix says that its figures are estimates, and its bots go for the points', async () => {
  for (const [win, best] of [
    ['most', 12],
    ['fewest', 1],
  ]) {
    const view = onTurn(
      rolled(
        diceCards,
        { ...LARGEST, cardPoints: 'number', reroll: 0, matchDice: 2, win },
        [2, 2, 2, 6, 6, 3],
      ),
    );
    const analysis = await analyse(diceCards, view);
    assert.deepEqual([rankOf(analysis[0].move.card), analysis.some(({ exact }) => exact)], [best, false]);
    assert.equal(rankOf((await chooseMove(diceCards, view)).card), best);
  }
});

test('a box of any size ends, and one die follows its own sides', () => {
  const boxes = fc.record({
    tiles: fc.integer({ min: 6, max: 15 }),
    dice: fc.constantFrom(2, 3),
    sides: fc.constantFrom(4, 8, 12),
  });
  check(40, boxes, fc.nat(), (options, seed) =>
    playRandomly(createGame(shutTheBox, { ...options, oneDie: 'high-down' }, { seed }), seed, (game) => {
      const { phase, standing, dice, history } = game.view();
      if (phase === 'rolling')
        assert.equal(game.legalMoves().length, Math.max(...standing) <= options.sides ? 2 : 1);
      if (phase === 'choosing') assert.equal(dice.length, history.at(-1).move.dice ?? options.dice);
    }),
  );
  refuses(createGame(shutTheBox, { dice: 3 }), { type: 'roll', dice: 2 }, /must be like/);
  assert.throws(() => createGame(shutTheBox, { tiles: 13, scoring: 'digits' }), { code: 'conflict' });
});

test('a box’s hints follow its dice, and are estimates against a reply that is too costly to find', async () => {
  const options = { tiles: 8, dice: 3, sides: 4 };
  const [{ meanScore }] = await analyse(shutTheBox, onTurn(createGame(shutTheBox, options)));
  near(
    (await simulate(shutTheBox, options, { games: 3000, bots: 'hard', seed: 1 })).meanScores[0],
    meanScore,
    0.4,
  );
  const largest = onTurn(rolled(shutTheBox, { tiles: 15, dice: 3, sides: 12, players: 2 }, [12, 11, 7]));
  const [{ value, exact }] = await analyse(shutTheBox, largest);
  assert.ok(value > 0 && value < 1 && !exact);
});
