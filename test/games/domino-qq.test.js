import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sum } from '../../src/engine/data.js';
import { act, actionsOf, openBetting, potsOf } from '../../src/games/domino-qq/rules/betting.js';
import { kindOf, split, strengthOf, valueOfPair } from '../../src/games/domino-qq/rules/ranks.js';
import { wholeSet } from '../../src/kit/tiles/tiles.js';
import { analyse, chooseMove, dominoQq } from '../../src/headless.js';
import { dealt } from './domino-helpers.js';
import { check, keepsTheContract, onTurn, playAll, refuses } from './helpers.js';

const GODS = '6-0 5-1 4-2 3-3';
const POOR = '1-0 5-5 6-4 6-5';
const table = (hands, options) =>
  dealt({ players: hands.split('|').length, ...options }, hands, '', dominoQq);
const choose = (items, count) =>
  count
    ? items.flatMap((item, index) => choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]))
    : [[]];
const isRising = (hands, options = {}) =>
  hands
    .map((hand) => strengthOf(hand.split(' '), options))
    .every((strength, index, all) => !index || strength > all[index - 1]);

test('the 20,475 hands fall into the known counts', () => {
  const counts = {};
  for (const hand of choose(wholeSet(6), 4)) counts[kindOf(hand)] = (counts[kindOf(hand)] ?? 0) + 1;
  assert.deepEqual(counts, { 'six-gods': 1, 'four-doubles': 35, small: 70, big: 70, pairs: 20_299 });
});

test('6-1, 5-3, 5-4 and 6-4 make 9-5', () => {
  assert.deepEqual(split(['6-1', '5-3', '5-4', '6-4']).map(valueOfPair), [9, 5]);
});

test('9-0 beats 8-8, and special hands beat 9-9 in order of rarity', () => {
  const [eights, nineNought, nines] = ['4-4 5-5 6-2 6-4', '5-4 6-4 5-5 0-0', '6-3 5-5 4-1 3-1'];
  const [big, bigger, small, smaller] = [
    '6-6 6-5 5-3 4-4',
    '6-6 6-5 6-4 5-5',
    '0-0 1-0 2-1 4-1',
    '0-0 1-0 2-0 1-1',
  ];
  assert.ok(isRising([eights, nineNought, nines, big, bigger, small, smaller, '0-0 1-1 2-2 4-4', GODS]));
  assert.ok(isRising([smaller, big], { bigOverSmall: true }));
});

test('equal hands go to the best single tile, and any double beats any other', () => {
  assert.ok(isRising(['6-5 5-3 4-1 3-1', '0-0 6-3 5-2 2-0']));
});

test('the fourth tile stays hidden until the first betting is over, and the step then doubles', () => {
  const game = table(`${GODS} | ${POOR}`);
  assert.deepEqual(game.view(0).hand, ['6-0', '5-1', '4-2']);
  assert.doesNotMatch(JSON.stringify([game.view(), game.view(0)]), /3-3|1-0/);
  assert.equal(playAll(game, 'bet', 'call').view(0).hand.length, 4);
  assert.equal(playAll(game, 'bet').view().pot, 2 + 4 + 4);
  assert.deepEqual(playAll(game, 'call').view().scores, [107, 93]);
});

test('a round has three raises at most', () => {
  refuses(
    playAll(table(`${GODS} | ${POOR}`), 'bet', 'raise', 'raise', 'raise'),
    { type: 'raise' },
    /three raises/,
  );
});

test('a lone survivor wins without showing, and the next seat speaks first in the next hand', () => {
  const { scores, hands, turn } = playAll(table(`${POOR} | ${GODS}`), 'bet', 'fold').view();
  assert.deepEqual({ scores, hands, turn }, { scores: [101, 99], hands: null, turn: 1 });
});

test('a short all-in does not reopen the betting, and wins only the main pot', () => {
  const scores = [20, 20, 5];
  let betting = {
    options: { bet: 2 },
    scores,
    staked: [1, 1, 1],
    folded: [false, false, false],
    ...openBetting({ scores }, 4),
  };
  const speak = (seat, action) => (betting = { ...betting, ...act(betting, seat, action) });
  speak(0, 'bet');
  speak(1, 'call');
  speak(2, 'raise');
  assert.deepEqual(actionsOf(betting, 0), ['call', 'fold']);
  assert.deepEqual(
    potsOf({ ...betting, staked: [10, 10, 6] }, (seat) => seat).map(({ chips, winner }) => [chips, winner]),
    [
      [18, 2],
      [8, 1],
    ],
  );
});

test('chips that a folded seat had matched are a side pot, and only the rest go back', () => {
  const betting = { staked: [1, 1, 11, 7], folded: [false, false, false, true] };
  assert.deepEqual(
    potsOf(betting, (seat) => -seat),
    [
      { chips: 4, winner: 0, contested: true },
      { chips: 12, winner: 2, contested: true },
      { chips: 4, winner: 2, contested: false },
    ],
  );
});

test('at a showdown each chip goes to the best hand that staked as much, and only unmatched ones go back', () => {
  const seat = fc.record({ stake: fc.integer({ min: 1, max: 12 }), hasFolded: fc.boolean() });
  check(300, fc.array(seat, { minLength: 2, maxLength: 6 }), (seats) => {
    const staked = seats.map(({ stake }) => stake);
    const [most, next] = staked.toSorted((a, b) => b - a);
    const folded = seats.map(({ stake, hasFolded }) => hasFolded && stake < most);
    if (folded.filter((has) => !has).length < 2) return;
    const due = staked.map(() => 0);
    for (const stake of staked)
      for (let chip = 1; chip <= stake; chip++)
        due[staked.findIndex((own, rival) => own >= chip && !folded[rival])]++;
    const pots = potsOf({ staked, folded }, (rival) => -rival);
    const chipsIn = (isCounted) => sum(pots.filter(isCounted).map(({ chips }) => chips));
    assert.deepEqual(
      staked.map((_, rival) => chipsIn(({ winner }) => winner === rival)),
      due,
    );
    assert.equal(
      chipsIn(({ contested }) => !contested),
      most - next,
    );
  });
});

test('chips are conserved through any betting', () => {
  const options = fc.record({
    players: fc.integer({ min: 2, max: 6 }),
    chips: fc.constantFrom(4, 9, 23, 100),
    ante: fc.integer({ min: 1, max: 3 }),
    bet: fc.integer({ min: 1, max: 7 }),
  });
  check(120, options, fc.nat(), (given, seed) => {
    keepsTheContract(
      dominoQq,
      given,
      seed,
      ['check', 'bet', 'call', 'raise', 'fold'].map((type) => ({ type })),
      (game) => {
        const { scores, pot } = game.view();
        assert.equal(sum(scores) + pot, given.players * given.chips);
        assert.ok(scores.every((chips) => chips >= 0));
      },
    );
  });
});

test('bots raise the best hand and fold a poor one, and hard sometimes bluffs', async () => {
  const facingBet = (hands) => onTurn(playAll(table(hands), 'check', 'check', 'bet'));
  for (const level of ['medium', 'hard']) {
    assert.deepEqual(await chooseMove(dominoQq, facingBet(`${POOR} | ${GODS}`), { level, seed: 1 }), {
      type: 'raise',
    });
    assert.deepEqual(await chooseMove(dominoQq, facingBet(`${GODS} | ${POOR}`), { level, seed: 1 }), {
      type: 'fold',
    });
  }
  assert.equal((await analyse(dominoQq, facingBet(`${GODS} | ${POOR}`)))[0].value, 0);
  const view = onTurn(playAll(table(`${POOR} | ${GODS} | 0-0 2-0 3-0 4-0`), 'check', 'check', 'check'));
  const seen = new Set();
  for (let seed = 0; seed < 80 && seen.size < 2; seed++)
    seen.add((await chooseMove(dominoQq, view, { level: 'hard', seed })).type);
  assert.deepEqual(seen, new Set(['check', 'bet']));
});
