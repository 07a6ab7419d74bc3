import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortName } from '../../src/table/model/names.js';

test('names that are too long can still be told apart', () => {
  const shorten = (names, most) =>
    names.map((_, seat) => shortName(names, seat, (text) => text.length <= most));
  assert.deepEqual(shorten(['Alexandra', 'Alexander', 'Bo'], 7), ['Alex…ra', 'Alex…er', 'Bo']);
  assert.deepEqual(shorten(['Anna-Katharina', 'Anna-Magdalena'], 7), ['Anna…1', 'Anna…2']);
});
