import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filled } from '../../src/engine/data.js';
import { createGame, diceCards, dominoes, dominoQq, parseMoves, restoreGame } from '../../src/headless.js';
import { RULESETS } from '../games/helpers.js';

test('a seed or a script over 5 MB is refused, however it is given', () => {
  const save = createGame(diceCards).save();
  const script = { rolls: filled(750_000, [1, 2, 3]) };
  for (const chance of [{ seed: 'x'.repeat(6e6) }, { seed: '€'.repeat(2e6) }, { script }]) {
    assert.throws(() => createGame(diceCards, {}, chance), /larger than 5 MB/);
    assert.throws(() => restoreGame(diceCards, { ...save, ...chance }), /larger than 5 MB/);
    assert.throws(() => restoreGame(diceCards, JSON.stringify({ ...save, ...chance })), /larger than 5 MB/);
  }
  assert.throws(() => createGame(diceCards, {}, { script: JSON.stringify(script) }), /larger than 5 MB/);
});

test('a game at those limits can be restored from its text, which is larger', () => {
  const game = createGame(diceCards, {}, { seed: '€'.repeat(1_666_666) });
  game.play({ type: 'roll' });
  assert.deepEqual(restoreGame(diceCards, JSON.stringify(game.save())).view(), game.view());
});

test('an option is read up to 20,000 characters, and moves up to a million', () => {
  const target = (length) => createGame(dominoes, { target: '61'.padEnd(length) }).save().options.target;
  assert.equal(target(20_000), 61);
  assert.throws(() => target(20_001), { attribute: 'target', message: /20000 characters at most/ });
  const moves = (length) => parseMoves(dominoes, 'pass'.padEnd(length));
  assert.deepEqual(moves(1e6), [{ type: 'pass' }]);
  assert.throws(() => moves(1e6 + 1), { attribute: 'moves', message: /1000000 characters at most/ });
});

test('a refusal is short, wherever the huge thing is', () => {
  const huge = 'x'.repeat(100_000);
  for (const ruleset of RULESETS) {
    const game = createGame(ruleset, {}, { seed: 1 });
    const save = game.save();
    const [move] = game.legalMoves();
    const attempts = [
      ...[huge, ...Object.keys(ruleset.options)].map((name) => () => createGame(ruleset, { [name]: huge })),
      () => createGame(ruleset, { players: [{ bot: huge }] }),
      () => createGame(ruleset, {}, { [huge]: 1 }),
      ...[huge, { [huge]: [] }, { rolls: [huge] }, { deals: [{ hands: [], [huge]: 1 }] }].map(
        (script) => () => createGame(ruleset, {}, { script }),
      ),
      ...['format', 'ruleset', 'rules', 'seats', 'script'].map(
        (key) => () => restoreGame(ruleset, { ...save, [key]: huge }),
      ),
      () => restoreGame(ruleset, { ...save, options: { ...save.options, [huge]: 1 } }),
      () => restoreGame(ruleset, huge),
      ...[huge, 'type', 'tile', 'card', 'suit'].map((key) => () => game.play({ ...move, [key]: huge })),
    ];
    for (const attempt of attempts) {
      assert.throws(attempt, ({ message, attribute = '' }) => message.length + attribute.length < 500);
    }
  }
});

test('a refusal names the limit that holds with the other options', () => {
  for (const [ruleset, options, message] of [
    [dominoes, { variant: 'bergen', target: 6000 }, /in bergen it must be a whole number from 1 to 500\.$/],
    [dominoes, { variant: 'bergen', target: 600 }, /from 1 to 500\.$/],
    [dominoes, { variant: 'fives-and-threes', target: 0 }, /from 1 to 500\.$/],
    [dominoes, { target: 6000 }, /: it must be a whole number from 1 to 5000\.$/],
    [
      dominoes,
      { handSize: 100, players: 'Ana, Ben, Cy' },
      /with 3 seats and a double-6 set .* from 1 to 9\.$/,
    ],
    [dominoes, { players: 11 }, /with a double-6 set .* from 2 to 4\.$/],
    [dominoes, { players: 11, set: 12 }, /from 2 to 10\.$/],
    [dominoQq, { ante: 2000, chips: 50 }, /with 50 chips .* from 1 to 49\.$/],
  ]) {
    assert.throws(() => createGame(ruleset, options), message);
  }
});
