import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sum } from '../../src/engine/data.js';
import { analyse, createGame, diceCards, shutTheBox, simulate } from '../../src/headless.js';
import { near, onTurn } from '../games/helpers.js';

test('simulate agrees with the solver on the starter’s margin', async () => {
  const { meanScores, winRate, tieRate, lengths } = await simulate(
    diceCards,
    { rounds: 1 },
    { games: 2000, bots: 'hard', seed: 1 },
  );
  near(meanScores[0] - meanScores[1], 0.499501, 0.15);
  near(sum(winRate) + tieRate, 1, 1e-9);
  assert.equal(sum(lengths.map(([, count]) => count)), 2000);
});

test('simulated perfect play agrees with the solver', async () => {
  const games = 3000;
  const alone = await simulate(shutTheBox, { tiles: 9 }, { games, bots: 'hard', seed: 1 });
  near(alone.meanScores[0], 11.1575, 0.45);
  const options = { tiles: 9, players: 2, instantWin: true };
  const [{ value }] = await analyse(shutTheBox, onTurn(createGame(shutTheBox, options)));
  const { winRate, tieRate } = await simulate(shutTheBox, options, { games, bots: 'hard', seed: 1 });
  near(winRate[0] + tieRate / 2, value, 1.5 / Math.sqrt(games));
});
