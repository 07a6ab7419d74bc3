import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, diceCards, dominoes, fortyTwo, shutTheBox } from '../../src/headless.js';
import { RULESETS } from '../games/helpers.js';
import { deals, hosted } from './helpers.js';

const room = (ruleset, options, script, pace) =>
  hosted(ruleset, createGame(ruleset, options, { seed: 1, script }), pace);
const codeOf = async (reply) => (await reply).code;
const lay = (tile, end) => ({ type: 'move', move: { type: 'play', tile, end } });
const types = (game) => game.history().map(({ type }) => type);

for (const ruleset of RULESETS) {
  test(`bots play ${ruleset.id} to its end, with one plain update for each move, and then nothing runs`, async () => {
    const { game, clock, events, update } = room(ruleset, { players: 'bot, bot:easy' });
    while (await clock.step()) assert.deepEqual(JSON.parse(JSON.stringify(update(0))), update(0));
    assert.deepEqual(
      events.slice(1).map(({ cause }) => cause.move),
      game.history(),
    );
    assert.ok(events.every(({ version }, index) => version === index + 1));
    assert.deepEqual([update(0).view.phase, update(0).seed, clock.isIdle], ['over', '1', true]);
  });
}

test('a bot moves after its pause, which the pace stretches, and not while paused', async () => {
  const { game, clock, setPace } = room(diceCards, { players: 'bot, bot' });
  await clock.pass(899);
  assert.deepEqual(types(game), []);
  await clock.pass(1);
  assert.deepEqual(types(game), ['roll']);
  setPace({ isPaused: true });
  assert.equal(clock.isIdle, true);
  setPace({ factor: 2 });
  await clock.pass(2000);
  // A change that makes no difference to a bot does not start its pause again.
  setPace({ factor: 2, isTimed: false });
  await clock.pass(999);
  assert.equal(game.history().length, 1);
  await clock.pass(1);
  assert.equal(game.history().length, 2);
});

test('a person is waited for, but a pass that is their only move is made for them', async () => {
  const { game, clock, send, update } = room(
    dominoes,
    { variant: 'block', players: 'Ana, Ben' },
    deals('6-6 6-1', '5-4 3-2'),
  );
  assert.equal(clock.isIdle, true);
  await send(0, lay('6-6'));
  assert.deepEqual([update(1).isForced, update(0).isForced], [true, false]);
  await clock.pass();
  assert.deepEqual(types(game), ['play', 'pass']);
});

test('between rounds any person may go on, and no bot does it for them', async () => {
  const { clock, send, update } = room(
    dominoes,
    { variant: 'block', players: 'Ana, bot' },
    deals('6-6', '5-4'),
  );
  await send(0, lay('6-6'));
  assert.deepEqual([clock.isIdle, update(0).moves, update(null).moves], [true, [{ type: 'continue' }], []]);
  await send(0, { type: 'move', move: { type: 'continue' } });
  assert.equal(update(0).view.round, 2);
});

test('a chance to challenge has a deadline, which goes when the player asks for time', async () => {
  const options = { variant: 'block', players: 'Ana, Ben', calls: 'domino' };
  const { game, clock, send, update, setPace } = room(dominoes, options, deals('6-6', '5-4'));
  await send(0, lay('6-6'));
  const { version, deadline } = update(1);
  assert.deepEqual(deadline, { at: 3500, ms: 3500 });
  await clock.pass(3000);
  setPace({ isTimed: false });
  assert.deepEqual(
    [update(1).cause, update(1).version, update(1).deadline],
    [{ type: 'deadline' }, version, undefined],
  );
  await clock.pass(60_000);
  setPace({});
  await clock.pass(3499);
  assert.deepEqual(types(game), ['play']);
  await clock.pass(1);
  assert.deepEqual(update(1).cause, { type: 'move', seat: 1, move: { type: 'accept' }, timedOut: true });
});

test('there is more time to check a count of rocks, the more tiles there are to count', async () => {
  for (const [left, ms] of [
    ['5-4', 8000],
    ['5-4 3-2 1-0 2-2', 14_000],
  ]) {
    const options = { variant: 'block', players: 'Ana, Ben', calls: 'rocks' };
    const { game, send, update } = room(dominoes, options, deals('6-6', left));
    await send(0, lay('6-6'));
    await send(0, { type: 'move', move: game.legalMoves()[0] });
    assert.deepEqual([game.view().phase, update(1).deadline.ms], ['rocksChance', ms]);
  }
});

test('a move is refused with a code alone if it is late, out of turn or illegal', async () => {
  const { game, send } = room(
    dominoes,
    { variant: 'block', players: 'Ana, Ben' },
    deals('6-6 6-1', '6-4 3-2'),
  );
  assert.deepEqual(await send(0, lay('6-4')), { ok: false, code: 'illegal' });
  // Whether the seat on turn holds the tile makes no difference to what another is told.
  for (const seat of [1, null]) {
    for (const tile of ['6-6', '5-5']) assert.equal(await codeOf(send(seat, lay(tile))), 'not-allowed');
  }
  assert.equal(await codeOf(send(0, { type: 'move', move: null })), 'illegal');
  assert.equal(await codeOf(send(0, { type: 'deal me aces' })), 'not-allowed');
  const replies = [send(0, { ...lay('6-6'), version: 1 }), send(0, { ...lay('6-6'), version: 1 })];
  assert.deepEqual(types(game), ['play'], 'a move is made before its reply is awaited');
  assert.deepEqual(await Promise.all(replies.map(codeOf)), [undefined, 'stale']);
});

test('undo goes back to the last decision, past rolls and bots, and stops a bot in mid-thought', async () => {
  const { game, clock, send, update } = room(diceCards, {}, { rolls: [[3, 4, 6]] });
  await send(0, { type: 'move', move: { type: 'roll' } });
  assert.deepEqual([update(0).can.undo, await codeOf(send(0, { type: 'undo' }))], [false, 'not-allowed']);
  await send(0, { type: 'move', move: { type: 'take', card: '7C' } });
  await clock.pass(1000);
  assert.deepEqual(
    [update(null).can.undo, await codeOf(send(null, { type: 'undo' }))],
    [undefined, 'not-allowed'],
  );
  await send(0, { type: 'undo' });
  await clock.pass();
  assert.deepEqual([types(game), update(0).cause], [['roll'], { type: 'undo' }]);
});

test('a hint is only for the seat on turn, and only for the position that it was asked in', async () => {
  const { game, send } = room(shutTheBox, { players: 'Ana, Ben', tiles: 9 }, { rolls: [[3, 4]] });
  game.play({ type: 'roll' });
  assert.equal(await codeOf(send(1, { type: 'hint' })), 'not-allowed');
  assert.equal((await send(0, { type: 'hint' })).answer.length, game.legalMoves().length);
  const stop = new AbortController();
  const [cancelled, overtaken] = [send(0, { type: 'hint' }, stop.signal), send(0, { type: 'hint' })];
  stop.abort();
  game.play(game.legalMoves()[0]);
  assert.deepEqual([await codeOf(cancelled), await codeOf(overtaken)], ['cancelled', 'stale']);
});

test('without its solver a hard bot plays on, and that is said once', async () => {
  const ruleset = { ...shutTheBox, solver: () => Promise.reject(new Error('offline')) };
  const table = room(ruleset, { players: 'bot:hard, Ana' });
  await table.clock.pass();
  assert.deepEqual([table.game.view().turn, table.failures], [1, 1]);
  table.game.play({ type: 'roll' });
  assert.equal(await codeOf(table.send(1, { type: 'hint' })), 'unavailable');
});

test('all hands are open in the review, which starts only once the game is over', async () => {
  const { game, send, update } = room(fortyTwo, { target: 1 });
  const dealt = [0, 1, 2, 3].map((seat) => game.view(seat).hand);
  for (const type of ['review', 'judge'])
    assert.equal(await codeOf(send(0, { type, step: 0, from: 0 })), 'not-allowed');
  assert.equal(update(0).seed, undefined);
  while (game.legalMoves().length) game.play(game.legalMoves().at(-1));
  const saved = game.save();
  const { view, total } = (await send(0, { type: 'review', step: 0 })).answer;
  assert.deepEqual([view.hands, total], [dealt, saved.moves.length]);
  const { index, mistake } = (await send(0, { type: 'judge', from: 0 })).answer;
  assert.deepEqual([index, mistake.move, mistake.view.hands], [0, saved.moves[0], null]);
  assert.deepEqual([(await send(0, { type: 'judge', from: total })).answer, game.save()], [{}, saved]);
});

test('each update shows its own move, though a subscriber has played on meanwhile', () => {
  const { game, events } = room(diceCards, { players: 'Ana, Ben', rounds: 1 });
  game.subscribe(() => {
    while (game.legalMoves().length) game.play(game.legalMoves()[0]);
  });
  game.play({ type: 'roll' });
  assert.ok(events.every(({ position }, index) => position.state.history.length === index));
  assert.equal(events.filter(({ position }) => position.phase === 'over').length, 1);
});
