import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkSetup } from '../../src/engine/check-setup.js';
import { SetupError } from '../../src/engine/errors.js';
import { createGame, diceCards, dominoes, fortyTwo, shutTheBox } from '../../src/headless.js';
import { check, RULESETS } from '../games/helpers.js';

const saved = (ruleset, options) => createGame(ruleset, options).save();

test('options are read as people type them', () => {
  const { variant, set, teams, calls, target } = saved(dominoes, {
    variant: ' All Fives ',
    set: 'Double-Nine',
    teams: 'false',
    calls: 'Rocks, domino',
    target: '1,000',
  }).options;
  assert.deepEqual(
    { variant, set, teams, calls, target },
    { variant: 'all-fives', set: 9, teams: false, calls: ['domino', 'rocks'], target: 1000 },
  );
});

test('the engine alone takes clean values, and guesses at no text', () => {
  const clean = {
    variant: 'block',
    calls: ['rocks', 'domino'],
    handBonus: [50, 0],
    players: [{}, { bot: 'hard' }],
  };
  const { options, seats } = saved(dominoes, clean);
  assert.deepEqual(checkSetup(dominoes, clean), { options, seats });
  for (const typed of [
    { variant: 'Block' },
    { target: '100' },
    { calls: 'rocks' },
    { players: ['bot'] },
    { 'hand-size': 5 },
  ])
    assert.throws(() => checkSetup(dominoes, typed), SetupError);
});

test('players are names and bots, and bots fill the seats that the game needs', () => {
  assert.deepEqual(saved(diceCards, { players: 'Ana; Ben; BOT:Hard;' }).seats, [
    { name: 'Ana' },
    { name: 'Ben' },
    { bot: 'hard' },
  ]);
  assert.deepEqual(
    saved(fortyTwo, { players: 'Ana' }).seats.map(({ bot }) => bot),
    [undefined, 'medium', 'medium', 'medium'],
  );
});

test('a refusal names the attribute, the value and what is allowed', () => {
  for (const [options, message] of [
    [{ dice: 7 }, 'Cannot use dice="7": it must be 2, 3, 4, 5 or 6.'],
    [{ aceKingPoints: 'lots' }, 'Cannot use ace-king-points="lots": it must be a whole number from 1 to 10.'],
    [{ players: 'Ana, bot:genius' }, /bot:easy, bot:medium or bot:hard/],
    [{ players: 'x'.repeat(61) }, /60 characters/],
    [{ players: 'bot,'.repeat(13) }, /12 seats/],
    [{ aceKingPoints: '1 0' }, /from 1 to 10/],
    [{ colour: 'red' }, /no such option/],
  ]) {
    assert.throws(() => createGame(diceCards, options), { message });
  }
  assert.throws(() => createGame(shutTheBox, { rounds: 101 }), /1 to 100/);
  assert.throws(() => createGame(dominoes, { target: 5001 }), /1 to 5000/);
  assert.throws(() => createGame(fortyTwo, { players: 3 }), /it must be 4\./);
  assert.throws(() => createGame(fortyTwo, { target: 101 }), /1 to 100/);
  assert.throws(() => createGame(diceCards, {}, { script: { rolls: [[1, 2, 7]] } }), /1 to 6/);
});

test('any value of any option gives a clear refusal or a game that can be played', () => {
  for (const ruleset of RULESETS) {
    const words = Object.values(ruleset.options).flatMap((spec) => spec.values ?? []);
    const value = fc.oneof(
      fc.anything(),
      fc.integer({ min: -2, max: 200 }),
      fc.constantFrom('', 'all', 'bot', '[', '__proto__', ...words),
    );
    const script = fc.oneof(
      fc.constant(undefined),
      fc.json(),
      fc.record({ rolls: fc.array(fc.anything()) }),
      fc.record({ deals: fc.array(fc.record({ hands: fc.array(fc.anything()) })) }),
    );
    check(
      600,
      fc.dictionary(fc.constantFrom(...Object.keys(ruleset.options)), value, { maxKeys: 2 }),
      script,
      (options, given) => {
        try {
          assert.ok(createGame(ruleset, options, { script: given }).legalMoves().length > 0);
        } catch (error) {
          assert.ok(error instanceof SetupError, error);
          assert.match(error.message, /^Cannot use [\w-]+=/);
        }
      },
    );
  }
});
