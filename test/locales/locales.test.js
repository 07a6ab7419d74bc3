import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GAME_TAGS, GAMES, displaySpecsOf } from '../../src/features/catalogue.js';
import { speaker } from '../../src/locales/speaker.js';

const english = {};
for (const file of readdirSync(new URL('../../src/locales/en', import.meta.url))) {
  Object.assign(english, ...Object.values(await import(`../../src/locales/en/${file}`)));
}

const placeholders = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();

for (const lang of ['de', 'es', 'id']) {
  test(`${lang} says all that English says, with the same placeholders`, async () => {
    const { messages } = await import(`../../src/locales/${lang}/index.ts`);
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    for (const key in english) assert.deepEqual(placeholders(messages[key]), placeholders(english[key]), key);
    for (const key of ['tile.numbers', 'tile.suits']) assert.equal(messages[key].split(',').length, 19);
  });
}

test('every option and each of its choices has a label', () => {
  const specs = GAME_TAGS.flatMap((tag) =>
    Object.entries({ ...GAMES[tag].ruleset.options, ...displaySpecsOf(tag) }),
  );
  const keys = specs.flatMap(([name, { values = [] }]) => [
    `option.${name}`,
    ...values.filter((value) => typeof value === 'string').map((value) => `value.${value}`),
  ]);
  assert.deepEqual(
    keys.filter((key) => !english[key]),
    [],
  );
});

test('a message takes its form from the reader and the number, and what is filled in stays as it is', () => {
  const say = speaker('en', [english]);
  assert.deepEqual([say('points', { n: 1 }), say('points', { n: 2 })], ['1 point', '2 points']);
  assert.deepEqual(
    [say('turn', { you: true }), say('turn', { name: '$& {n}' })],
    ['Your turn.', '$& {n}’s turn.'],
  );
});
