import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sum } from '../../src/engine/data.js';
import { sideOf } from '../../src/engine/rounds.js';
import { suggestedTarget } from '../../src/games/dominoes/bots/search/suggested-target.js';
import { createGame, dominoes } from '../../src/headless.js';
import { anyOptions, call, dealt, lay, scripted } from './domino-helpers.js';
import { check, playAll, playRandomly } from './helpers.js';

const optionsOf = (given) => createGame(dominoes, given).view().options;
const awardsIn = (game) =>
  game.view().awards.map(({ seat, reason, points }) => `${seat} ${reason} ${points}`);
const plain = (more) => ({ variant: 'block', ...more });

test('each Caribbean variant is a preset of the options', () => {
  const presets = {
    'puerto-rican': {
      set: 6,
      handSize: 7,
      lead: 'double-then-winner',
      blockWinner: 'side-total',
      scoring: 'all',
      target: 500,
      capicua: 100,
      chuchazo: 100,
      handBonus: [100, 75, 50, 25],
    },
    dominican: {
      set: 6,
      handSize: 7,
      lead: 'double-then-winner',
      blockWinner: 'blocker-or-next',
      scoring: 'all',
      target: 200,
      capicua: 25,
      capicuaEnds: 'different',
      passBonus: 25,
      leadBonus: 25,
    },
    cuban: {
      set: 9,
      handSize: 10,
      lead: 'winner',
      blockWinner: 'lightest-hand',
      scoring: 'opponents',
      target: 150,
    },
    jamaican: {
      set: 6,
      handSize: 7,
      lead: 'double-then-winner',
      blockWinner: 'lightest-hand',
      scoring: 'hands',
      sixLove: true,
      target: 6,
    },
  };
  for (const [variant, preset] of Object.entries(presets))
    assert.deepEqual(optionsOf({ variant }), { ...optionsOf(plain({ teams: true, ...preset })), variant });
  assert.deepEqual(optionsOf({ variant: 'cuban', rounds: 3 }).target, null);
  const { capicua, handBonus } = optionsOf({ variant: 'puerto-rican', capicua: 'off', handBonus: 'none' });
  assert.deepEqual([capicua, handBonus], [0, []]);
});

test('cut-throat Jamaican deals every tile, and three leave out the double blank', () => {
  const tilesOf = (players) => {
    const game = createGame(dominoes, { variant: 'jamaican', teams: false, players });
    return game.view().scores.map((_, seat) => game.view(seat).hand);
  };
  assert.deepEqual(
    [4, 3, 2].map((players) => tilesOf(players).map(({ length }) => length)),
    [
      [7, 7, 7, 7],
      [9, 9, 9],
      [14, 14],
    ],
  );
  assert.ok(!tilesOf(3).flat().includes('0-0'));
  assert.throws(
    () => dealt({ variant: 'jamaican', players: 3 }, '0-0 | 1-1 | 2-2'),
    /0-0, which this game leaves out/,
  );
});

test('names are read with or without accents', () => {
  for (const variant of ['Puerto Rican', 'PUERTO_RICO', 'puertorriqueño', 'puertorriqueno'])
    assert.equal(optionsOf({ variant }).variant, 'puerto-rican');
  for (const name of ['capicua', 'capicúa', 'capicu\u0301a', 'Capicú', 'capicu'])
    assert.equal(optionsOf(plain({ [name]: '30 points' })).capicua, 30);
  for (const handBonus of [
    '100 75 50',
    '100, 75, 50',
    '100-75-50',
    '[100,75,50]',
    '100, 75 and 50',
    [100, 75, 50, 0],
  ])
    assert.deepEqual(optionsOf(plain({ handBonus })).handBonus, [100, 75, 50]);
});

test('a new option that makes no sense where it is given is refused by name', () => {
  const refusals = [
    ['capicua', { variant: 'all-fives', capicua: 25 }],
    ['capicua', plain({ capicua: 501 })],
    ['capicua', plain({ capicua: '' })],
    ['capicua-ends', plain({ capicuaEnds: 'different' })],
    ['chuchazo', { variant: 'fives-and-threes', chuchazo: 5 }],
    ['chuchazo', { variant: 'jamaican', players: 3, chuchazo: 1 }],
    ['block-winner', { variant: 'fives-and-threes', blockWinner: 'lightest-hand' }],
    ['hand-bonus', plain({ handBonus: '100 lots' })],
    ['hand-bonus', plain({ handBonus: '1,000' })],
    ['hand-bonus', plain({ handBonus: '-5' })],
    ['six-love', plain({ sixLove: true })],
    ['scoring', { variant: 'muggins', scoring: 'hands' }],
    ['pass-bonus', { variant: 'jamaican', passBonus: 1 }],
    ['drawing', { variant: 'cuban', drawing: 'one' }],
    ['calls', { variant: 'jamaican', calls: 'rocks' }],
  ];
  for (const [attribute, options] of refusals)
    assert.throws(() => optionsOf(options), { name: 'SetupError', attribute }, JSON.stringify(options));
});

/** Seat 0 goes out with 5-3 on ends of 3 and 5. */
const onThreeAndFive = (options) =>
  playAll(dealt(options, '3-1 5-3 | 5-1 6-6'), lay('3-1'), lay('5-1', 'right'), lay('5-3', 'left'));

/** Seat 0 goes out with 5-2 on ends of 5 and 5. */
const onTwoFives = (options) =>
  playAll(dealt(options, '5-5 5-2 | 6-6'), lay('5-5'), 'pass', lay('5-2', 'left'));

test('5-3 on ends of 3 and 5 is a capicúa, and 5-2 on two fives is one only under `any`', () => {
  for (const capicuaEnds of ['any', 'different'])
    assert.deepEqual(awardsIn(onThreeAndFive(plain({ capicua: 25, capicuaEnds }))), [
      '0 pips 12',
      '0 capicua 25',
    ]);
  assert.deepEqual(awardsIn(onTwoFives(plain({ capicua: 25 }))), ['0 pips 12', '0 capicua 25']);
  assert.deepEqual(awardsIn(onTwoFives(plain({ capicua: 25, capicuaEnds: 'different' }))), ['0 pips 12']);
  assert.deepEqual(awardsIn(onThreeAndFive(plain())), ['0 pips 12']);
});

test('a double, a tile that fits one end, and a lone first tile are no capicúa', () => {
  const options = plain({ capicua: 25 });
  const double = playAll(
    dealt(options, '5-1 5-2 5-5 | 2-1 6-6'),
    lay('5-1'),
    lay('2-1', 'right'),
    lay('5-2', 'right'),
    'pass',
    lay('5-5', 'left'),
  );
  const oneEnd = playAll(dealt(options, '3-1 3-2 | 6-6'), lay('3-1'), 'pass', lay('3-2', 'left'));
  const lone = playAll(dealt(options, '3-1 | 6-6'), lay('3-1'));
  for (const game of [double, oneEnd, lone]) assert.deepEqual(awardsIn(game), ['0 pips 12']);
});

test('a Puerto Rican second hand won by capicúa, with 41 pips left, scores 41 + 75 + 100', () => {
  const game = scripted(
    { variant: 'puerto-rican' },
    '6-6 | 1-0 | 2-0 | 3-0',
    '3-1 5-3 | 5-1 6-6 | 6-4 4-4 | 6-2 2-1',
  );
  playAll(game, lay('6-6'), 'continue', lay('3-1'), lay('5-1', 'right'), 'pass', 'pass', lay('5-3', 'left'));
  assert.deepEqual(awardsIn(game), ['0 pips 41', '0 handBonus 75', '0 capicua 100']);
  assert.deepEqual(game.view().roundScores, [
    [106, 0, 106, 0],
    [216, 0, 216, 0],
  ]);
});

test('going out with 0-0 is a chuchazo, and blocking with it is not', () => {
  const moves = [lay('1-0'), 'pass', lay('0-0', 'right')];
  assert.deepEqual(awardsIn(playAll(dealt(plain({ chuchazo: 100 }), '1-0 0-0 | 6-6'), ...moves)), [
    '0 pips 12',
    '0 chuchazo 100',
  ]);
  assert.deepEqual(awardsIn(playAll(dealt(plain({ chuchazo: 100 }), '1-0 0-0 2-2 | 6-6'), ...moves)), [
    '0 pips 12',
  ]);
});

test('a block at 12, 9, 4 and 8 pips, made by seat 0, goes by the rule in force', () => {
  const winner = (blockWinner, hands = '0-0 6-6 | 5-4 | 3-1 | 6-2') =>
    playAll(dealt(plain({ teams: true, blockWinner }), hands), lay('0-0')).view().ending.winner;
  assert.deepEqual(
    ['side-total', 'lightest-hand', 'blocker-or-next'].map((rule) => winner(rule)),
    [2, 2, 1],
  );
  assert.deepEqual(
    ['side-total', 'lightest-hand'].map((rule) => winner(rule, '0-0 6-6 | 3-2 | 3-1 | 4-2')),
    [1, 2],
  );
  assert.equal(winner('lightest-hand', '0-0 6-6 | 2-2 | 3-1 | 6-2'), null, 'rivals who are level tie');
  assert.equal(winner('lightest-hand', '0-0 2-2 | 5-4 | 3-1 | 6-2'), 0, 'partners who are level win');
  assert.equal(winner('blocker-or-next', '0-0 6-3 | 5-4 | 6-6 | 1-1'), 0, 'the blocker wins if level');
});

test('the highest double is led in the first hand and after a tie, which uses its bonus up', () => {
  const options = plain({ lead: 'double-then-winner', handBonus: '30 20 10', target: 500 });
  const game = scripted(options, '3-1 | 0-0 2-2', '1-1 2-1 | 4-4', '6-6 1-0 | 5-4 2-1');
  assert.deepEqual([game.view().turn, game.legalMoves()], [1, [lay('2-2')]]);
  playAll(game, lay('2-2'));
  assert.deepEqual(awardsIn(game), ['1 pips 4', '1 handBonus 30']);

  const tied = scripted(options, '3-1 | 5-5 2-2', '1-1 2-1 | 4-4', '6-6 1-0 | 5-4 2-1');
  assert.deepEqual(awardsIn(playAll(tied, lay('5-5'))), []);
  assert.deepEqual(playAll(tied, 'continue').legalMoves(), [lay('4-4')]);
  assert.deepEqual(awardsIn(playAll(tied, lay('4-4'))), ['1 pips 5', '1 handBonus 20']);
  assert.deepEqual([playAll(tied, 'continue').view().turn, tied.legalMoves()], [1, [lay('5-4'), lay('2-1')]]);
});

test('the lead bonus is for the next seat’s knock alone, and is doubled after no double', () => {
  const after = (tile, hands) =>
    awardsIn(playAll(dealt(plain({ players: 3, leadBonus: 25 }), hands), lay(tile), 'pass', 'pass'));
  assert.deepEqual(after('6-6', '6-6 6-1 | 2-2 | 3-3'), ['0 leadBonus 25']);
  assert.deepEqual(after('6-5', '6-5 6-1 | 2-2 | 3-3'), ['0 leadBonus 50']);
  const late = playAll(
    dealt(plain({ players: 3, leadBonus: 25 }), '6-6 6-1 | 6-2 0-0 | 3-3'),
    lay('6-6'),
    lay('6-2', 'left'),
    'pass',
  );
  assert.deepEqual(awardsIn(late), []);
});

test('the pass bonus needs every other seat to knock, counts at once, and can end the game', () => {
  const hands = '6-6 6-1 6-2 | 2-2 | 3-3 | 4-4';
  const moves = [lay('6-6'), 'pass', 'pass', 'pass', lay('6-1', 'left')];
  const game = playAll(dealt({ variant: 'dominican' }, hands), ...moves);
  assert.deepEqual(
    [awardsIn(game), game.view().scores, game.view().ending],
    [['0 leadBonus 25', '0 passBonus 25'], [50, 0, 50, 0], null],
  );
  const { phase, winners, ending } = playAll(
    dealt({ variant: 'dominican', target: 50 }, hands),
    ...moves,
  ).view();
  assert.deepEqual([phase, winners, ending.how], ['over', [0, 2], 'target']);
  const partnerPlays = dealt({ variant: 'dominican', leadBonus: 0 }, '6-6 6-1 6-2 | 2-2 | 6-3 5-1 | 4-4');
  playAll(partnerPlays, lay('6-6'), 'pass', lay('6-3', 'left'), 'pass', lay('6-1', 'right'));
  assert.deepEqual(awardsIn(partnerPlays), []);
});

/** Hands of one tile each, so that whoever leads wins; or, where that is not to be the winner, the next in turn does. */
function winHands(game, count) {
  for (let hand = 0; hand < count; hand++) {
    if (game.view().phase === 'scored') playAll(game, 'continue');
    while (!game.view().ending) game.play(game.legalMoves()[0]);
  }
  return game.view();
}

test('with six-love, all go back to 0 once every side has a point, and the highest double leads', () => {
  const [firstWins, secondWins] = ['6-6 | 1-0 | 2-0 | 3-0', '6-5 4-4 | 6-1 | 2-0 | 3-0'];
  const game = scripted(
    { variant: 'jamaican' },
    firstWins,
    firstWins,
    secondWins,
    '1-1 | 1-0 | 5-5 2-0 | 3-0',
  );
  assert.deepEqual(winHands(game, 2).scores, [2, 0, 2, 0]);
  assert.deepEqual(winHands(game, 1).scores, [0, 0, 0, 0]);
  assert.deepEqual(awardsIn(game), ['1 hand 1', '0 reset -2', '1 reset -1']);
  assert.deepEqual([playAll(game, 'continue').view().turn, game.legalMoves()], [2, [lay('5-5')]]);

  const kept = scripted({ variant: 'jamaican', sixLove: false }, firstWins, firstWins, secondWins);
  assert.deepEqual(winHands(kept, 3).scores, [2, 1, 2, 1]);
  const { phase, scores, winners } = winHands(
    scripted({ variant: 'jamaican' }, ...Array(6).fill(firstWins)),
    6,
  );
  assert.deepEqual([phase, scores, winners], ['over', [6, 0, 6, 0], [0, 2]]);
});

test('in cut-throat, two players may have points while the third has none', () => {
  const game = scripted(
    { variant: 'jamaican', players: 3 },
    '6-6 | 1-0 | 2-0',
    '6-5 4-4 | 6-1 | 2-0',
    '1-1 | 6-5 4-4 | 6-1',
  );
  assert.deepEqual(winHands(game, 2).scores, [1, 1, 0]);
  assert.deepEqual(winHands(game, 1).scores, [0, 0, 0]);
});

test('a miscount that is caught costs the pips, and not the bonuses', () => {
  const game = onThreeAndFive(plain({ capicua: 25, calls: 'rocks' }));
  playAll(game, { type: 'announce', points: 11 }, call('rocks'));
  assert.deepEqual(awardsIn(game), ['1 pips 12', '0 capicua 25']);
});

test('under any options, every change of score is an award', () => {
  check(150, anyOptions, fc.constantFrom('none', 'all'), fc.nat(), (options, calls, seed) => {
    playRandomly(createGame(dominoes, { ...options, calls }, { seed }), seed, (game) => {
      const { scores, awards, roundScores, round, options } = game.view();
      const before = (seat) => sum(roundScores.slice(0, round - 1).map((points) => points[seat]));
      const given = (seat) =>
        sum(awards.map((award) => (sideOf(options, seat).includes(award.seat) ? award.points : 0)));
      assert.deepEqual(
        scores,
        scores.map((_, seat) => before(seat) + given(seat)),
      );
    });
  });
});

test('a higher target is suggested where one hand would often reach it, and that one is high enough', () => {
  for (const variant of dominoes.options.variant.values)
    assert.equal(suggestedTarget(optionsOf({ variant })), undefined, variant);
  assert.equal(suggestedTarget(optionsOf({ set: 12, players: 8, rounds: 2 })), undefined);
  for (const given of [
    { set: 12, players: 8 },
    { variant: 'cuban', set: 12, players: 8 },
    { variant: 'puerto-rican', target: 100 },
  ]) {
    const target = suggestedTarget(optionsOf(given));
    const handsTo = (options) => {
      const game = createGame(dominoes, options, { seed: 's' });
      playRandomly(game, 1);
      return game.view().round;
    };
    assert.ok(target > optionsOf(given).target && handsTo({ ...given, target }) > 2, JSON.stringify(given));
    assert.equal(suggestedTarget(optionsOf({ ...given, target })), undefined);
  }
});
