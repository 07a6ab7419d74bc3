import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor, createMachine, sendTo, waitFor } from 'xstate';
import { createGame, diceCards, dominoQq, IllegalMoveError } from '../../src/headless.js';
import { allViews, playRandomly } from '../games/helpers.js';

test('the actor cannot be stopped, or broken by what is not an event', () => {
  const game = createGame(diceCards, {}, { seed: 1 });
  for (const event of [{ type: 'xstate.stop' }, null, 'roll', {}]) game.actor.send(event);
  game.actor.stop();
  game.play({ type: 'roll' });
  assert.deepEqual([game.history().length, game.undo(), game.view().phase], [1, true, 'rolling']);
});

test('nothing sent to the actor bypasses the log', () => {
  const game = createGame(diceCards, {}, { seed: 1 });
  const changes = [];
  const stop = game.subscribe((change) => changes.push(change));
  for (const type of ['take', 'roll', 'undo'])
    game.actor.send(type === 'take' ? { type, card: 'KC' } : { type });
  assert.deepEqual(game.history(), [{ type: 'roll' }]);
  game.undo();
  stop();
  game.redo();
  assert.deepEqual(changes, [{ type: 'move', seat: 0, move: { type: 'roll' } }, { type: 'undo' }]);
});

test('changing the actor’s snapshot has no effect on the game', () => {
  const [game, twin] = [1, 2].map(() => createGame(dominoQq, { rounds: 2 }, { seed: 1 }));
  const spoil = ({ context }) => {
    context.scores[0] = 99;
    context.hands[0].reverse();
    context.options.rounds = 1;
  };
  game.actor.subscribe(spoil);
  playRandomly(game, 1, () => {
    spoil(game.actor.getSnapshot());
    spoil(game.actor.getPersistedSnapshot());
  });
  playRandomly(twin, 1);
  assert.deepEqual([allViews(game), game.save()], [allViews(twin), twin.save()]);
});

test('a move made inside actor.subscribe is made at once, and an illegal one throws', () => {
  const game = createGame(diceCards, {}, { script: { rolls: [[3, 4, 6]] } });
  const seen = [];
  game.actor.subscribe(({ context }) => {
    seen.push(context.history.length);
    if (seen.length > 1) return;
    try {
      game.play({ type: 'take', card: 'KC' });
    } catch (error) {
      seen.push(error instanceof IllegalMoveError);
    }
    game.play({ type: 'take', card: '7C' });
    seen.push([game.view().scores[0], game.actor.getSnapshot().context.scores[0]]);
  });
  game.play({ type: 'roll' });
  assert.deepEqual(seen, [1, true, [1, 1], 2]);
});

test('one actor lives through undo and redo, and works with XState’s own tools', async () => {
  const game = createGame(diceCards, { rounds: 1 }, { seed: 1 });
  const { actor } = game;
  const inspected = [];
  actor.system.inspect(({ type, event }) => type === '@xstate.snapshot' && inspected.push(event.type));
  const over = waitFor(actor, (snapshot) => snapshot.matches('over'));
  assert.equal(actor.getSnapshot(), actor.getSnapshot());
  game.play({ type: 'roll' });
  game.undo();
  assert.deepEqual(inspected, ['roll', 'undo']);
  assert.ok(actor.getSnapshot().matches({ round: { turn: 'rolling' } }));

  createActor(createMachine({ entry: sendTo(actor, { type: 'roll' }) })).start();
  assert.deepEqual(game.history(), [{ type: 'roll' }]);
  playRandomly(game, 1);
  assert.deepEqual((await over).context.roundScores, game.view().roundScores);
  assert.equal(game.actor, actor);
});
