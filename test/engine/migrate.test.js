import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, diceCards, restoreGame } from '../../src/headless.js';
import { frozenSaves, RELEASED, releasedPart } from '../frozen.js';

const withOption = (ruleset, jokers) => ({ ...ruleset, options: { ...ruleset.options, jokers } });

for (const ruleset of RELEASED) {
  test(`saves of ${ruleset.id} open after it gains an option and a version`, () => {
    const later = { ...withOption(ruleset, { type: 'boolean', default: false }), rules: ruleset.rules + 1 };
    for (const { save, shows } of frozenSaves(ruleset)) {
      const game = restoreGame(later, save);
      assert.deepEqual(releasedPart(game.view(), shows), shows);
      assert.deepEqual([game.save().rules, game.save().options.jokers], [later.rules, false]);
    }
  });
}

const { save, shows } = frozenSaves(diceCards).findLast(({ choices }) => !choices);

test('an older save keeps the rule that it was played by, where the new default is another', () => {
  const later = {
    ...withOption(diceCards, { type: 'integer', min: 0, max: 2, default: 2 }),
    migrations: { addedOptions: { ...diceCards.migrations.addedOptions, jokers: 0 } },
  };
  assert.equal(restoreGame(later, save).view().options.jokers, 0);
  assert.equal(restoreGame(later, createGame(later).save()).view().options.jokers, 2);
});

test('migrations run in order from the version of the save, and leave the save as it was', () => {
  const ran = [];
  const retype = (from, to) => (saved) => {
    ran.push(to);
    return {
      ...saved,
      moves: saved.moves.map((move) => (move.type === from ? { ...move, type: to } : move)),
    };
  };
  const later = {
    ...diceCards,
    rules: 4,
    migrations: { 1: retype('toss', 'throw'), 3: retype('throw', 'roll') },
  };
  const old = JSON.parse(JSON.stringify(save).replaceAll('"roll"', '"toss"'));
  const before = structuredClone(old);
  const game = restoreGame(later, old);
  assert.deepEqual([game.view().scores, ran, old], [shows.scores, ['throw', 'roll'], before]);

  ran.length = 0;
  restoreGame(later, game.save());
  restoreGame(later, { ...save, rules: 2 });
  assert.deepEqual(ran, ['roll']);
});

test('a save that lacks an option which it always had is damaged, not old', () => {
  const options = { ...save.options, rounds: undefined };
  assert.throws(() => restoreGame(diceCards, { ...save, options }), /its options lack "rounds"/);
  for (const rules of [0, 1.5, '1', null]) {
    assert.throws(
      () => restoreGame(diceCards, { ...save, rules }),
      /Cannot open the saved game: its "?rules/,
    );
  }
});
