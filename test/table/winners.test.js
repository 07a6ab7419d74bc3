import assert from 'node:assert/strict';
import { test } from 'node:test';
import { table } from '../../src/locales/en/table.js';
import { speaker } from '../../src/locales/speaker.js';
import { nameWinners } from '../../src/table/model/players.js';

test('"You" comes first among the winners, whatever the seat', () => {
  const say = speaker('en', [table]);
  const result = (own, teams) => {
    const players = ['Ana', 'Ben', 'Cy', 'Di'].map((name, seat) =>
      seat === own ? { name: 'You', you: true } : { name, you: false },
    );
    return nameWinners({ view: { winners: [0, 2] }, players, say, displayOptions: {} }, teams);
  };
  assert.equal(result(2, true), 'You and Ana win');
  assert.equal(result(0, true), 'You and Cy win');
  assert.equal(result(1, true), 'Ana and Cy win');
  assert.equal(result(2, false), 'You and Ana share the win');
});
