import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wordRefused } from '../../src/features/tournament/view/wording.js';
import { english } from '../../src/features/tournament/words/en.js';
import { speaker } from '../../src/locales/speaker.js';
import { createTournament } from '../../src/tournament.js';

test('a result that was refused has the names of its own evening, though another has begun', () => {
  const evenings = [
    ['Ana', 'Ben'],
    ['Cy', 'Di'],
  ].map((entrants, index) => ({ id: `evening-${index}`, cup: createTournament({ entrants }).save() }));
  const report = { round: 1, table: 1, sides: [[0], [1]], scores: [100, 40] };
  assert.match(
    wordRefused(speaker('en', [english]), evenings, { type: 'report', evening: 'evening-0', report }),
    /Ana 100, Ben 40/,
  );
});
