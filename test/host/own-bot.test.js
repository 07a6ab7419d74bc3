import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import '../../src/connect/local/seated-bot.js';
import { botRandom } from '../../src/engine/bots/bot-move.js';
import { createGame, dominoes, restoreGame, simulate } from '../../src/headless.js';
import { local, sharedStorage } from './helpers.js';

const first = (view) => view.legalMoves[0];
const anyMove = async (view, { random }) => view.legalMoves[Math.floor(random() * view.legalMoves.length)];
const FAULTS = [
  [() => null.tile, /threw an error: Cannot read/],
  [() => Promise.reject(new Error('No idea.')), /threw an error: No idea\./],
  [() => ({ type: 'play', tile: '9-9' }), /chose .*9-9.*which is not legal/],
  [() => undefined, /returned nothing/],
];

const tableWith = (bot, more, storage) =>
  local(dominoes, { players: [{ name: 'Own', bot }, 'Ana'], lead: 'any', seed: 1, ...more }, storage);

/** The function is asked after an import, which takes real time. */
async function awaitMove(table, isDone = () => table.game.length > 0) {
  while (!isDone()) await Promise.all([table.clock.step(), nextTask()]);
}

test('a function plays in a simulation from its own view, the same for the same seed', async () => {
  const seen = [];
  const watching = (view, tools) => {
    seen.push([view.seat, view.turn, view.hand.length === view.handSizes[1], view.hands ?? null]);
    view.hand.length = 0;
    return anyMove(view, tools);
  };
  const plan = { games: 3, seed: 1 };
  const result = await simulate(dominoes, {}, { ...plan, bots: ['easy', watching] });
  assert.deepEqual([...new Set(seen.map(String))], ['1,1,true,']);
  assert.deepEqual(
    await simulate(dominoes, { players: ['bot:easy', { name: 'Own', bot: anyMove }] }, plan),
    result,
  );
  assert.deepEqual(
    await simulate(dominoes, {}, { ...plan, bots: ['easy', { name: 'Own', bot: anyMove }] }),
    result,
  );
});

test('its generator is not the one that shares the deal’s key', async () => {
  let drawn;
  const table = tableWith((view, { random }) => {
    drawn = [random(), botRandom(view, '1').fraction()];
    return first(view);
  });
  await awaitMove(table);
  assert.notEqual(drawn[0], drawn[1]);
});

test('a fault stops a simulation, and names the bot, the move and the seed', async () => {
  for (const [bot, message] of FAULTS) {
    const run = () => simulate(dominoes, {}, { bots: [{ name: 'Own', bot }, 'easy'] });
    await assert.rejects(run, { code: 'bad-bot', message });
    await assert.rejects(run, /The bot "Own" in seat 0 \(from 0\), at move \d of game 1 \(seed "\w+"\)/);
  }
});

test('at a table a fault is reported, and the medium bot makes that move', async () => {
  for (const [bot, message] of FAULTS) {
    const table = tableWith(bot);
    await awaitMove(table);
    const [{ problem, isNotice }, ...more] = table.ofType('error');
    assert.match(problem.message, message);
    assert.deepEqual([problem.code, isNotice, more, table.game.length], ['bad-bot', true, [], 1]);
  }
});

test('one that hangs is told to stop after ten seconds, and is not asked again', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const signals = [];
  const table = tableWith((_, { signal }) => new Promise(() => signals.push(signal)));
  await awaitMove(table, () => signals.length);
  t.mock.timers.tick(9999);
  await nextTask();
  assert.deepEqual([signals[0].aborted, table.game.length], [false, 0]);
  t.mock.timers.tick(1);
  await awaitMove(table);
  assert.match(table.ofType('error')[0].problem.message, /no move within 10 seconds/);
  table.playFirst();
  await awaitMove(table, () => table.game.length > 2);
  assert.deepEqual([signals.length, signals[0].aborted], [1, true]);
});

test('an answer that comes after the game has moved on is dropped', async () => {
  let asked;
  const table = tableWith(
    (view, { signal }) => new Promise((resolve) => (asked = { signal, answer: () => resolve(first(view)) })),
  );
  await awaitMove(table, () => asked);
  table.game.play(table.game.legalMoves().at(-1));
  const { length } = table.game;
  await nextTask();
  asked.answer();
  await nextTask();
  assert.deepEqual([asked.signal.aborted, table.game.length, table.ofType('error')], [true, length, []]);
});

test('a save opens without the function, and a table that has it gives it the seat again', async () => {
  const storage = sharedStorage();
  const { game } = tableWith(first, { storageKey: 'own' }, storage);
  const saved = JSON.parse(JSON.stringify(game.save()));
  assert.deepEqual(restoreGame(dominoes, saved).save().seats, [
    { name: 'Own', bot: 'medium' },
    { name: 'Ana' },
  ]);
  assert.deepEqual(createGame(dominoes, { players: [first, 'Ana'] }).save().seats, [
    { bot: 'medium' },
    { name: 'Ana' },
  ]);

  const later = tableWith(first, { storageKey: 'own' }, storage);
  const last = (view) => view.legalMoves.at(-1);
  const meant = later.game.legalMoves().at(-1);
  const options = { players: [{ name: 'Own', bot: last }, 'Ana'], lead: 'any' };
  later.connection.configure({ options, seed: 1, storageKey: 'own' });
  await awaitMove(later);
  assert.deepEqual(
    [later.causes('start'), later.game.history()],
    [[{ type: 'start', resumed: true }], [meant]],
  );
});
