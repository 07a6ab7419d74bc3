import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { chooseMove, createGame, dominoes, restoreGame } from '../../dist/headless.js';
import { TEST_ALL } from '../matrix.js';

// It takes a minute and a half. In CI, the 50,000 hands below stand for it.
test('the longest game that bots play can be restored from its text', { skip: !TEST_ALL }, async () => {
  const options = { variant: 'bergen', set: 18, players: 10, target: 500, calls: 'all' };
  const game = createGame(dominoes, options, { seed: 1 });
  for (let { turn } = game.position; turn !== null; turn = game.position.turn) {
    game.play(await chooseMove(dominoes, game.view(turn), { level: 'easy', seed: 1 }));
  }
  assert.ok(game.history().length > 100_000, `${game.history().length} moves`);
  assert.deepEqual(restoreGame(dominoes, JSON.stringify(game.save(), null, 2)).view(), game.view());
});

test('a save of 50,000 hands opens, and can be undone, in a heap of 256 MB', () => {
  const script = `
    import { createGame, dominoes, restoreGame } from '${new URL('../../dist/headless.js', import.meta.url)}';
    const deals = Array(50_000).fill({ hands: [['1-0'], ['0-0']] });
    const save = createGame(dominoes, { variant: 'block', lead: 'winner' }, { script: { deals } }).save();
    const moves = deals.flatMap(() => [{ type: 'play', tile: '1-0' }, { type: 'continue' }]).slice(0, -1);
    const game = restoreGame(dominoes, JSON.stringify({ ...save, moves }));
    const closed = game.view().roundScores.length;
    game.undo();
    console.log(closed, game.actor.getSnapshot().context.roundScores.length);`;
  const flags = ['--max-old-space-size=256', '--input-type=module'];
  assert.equal(
    execFileSync(process.execPath, [...flags, '-e', script], { encoding: 'utf8' }).trim(),
    '50000 49999',
  );
});
