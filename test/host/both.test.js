/** What holds for every host. Each case runs against a page's and against a server's room. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { diceCards, dominoes } from '../../src/headless.js';
import { ownBox, ownDominoes } from './copies.js';
import { deals } from './helpers.js';
import { page, room } from './hosts.js';

const move = (move) => ({ type: 'move', move });
const lay = (tile, end) => move({ type: 'play', tile, end });
const codeOf = async (reply) => (await reply).code;
const types = (game) => game.history().map(({ type }) => type);
const laying = (tile) => (view) => view.legalMoves.find((each) => each.tile === tile);
const fail = () => assert.fail('a fault in the game');

for (const host of [page, room]) {
  const block = (players, hands, { ruleset = ownDominoes, ...options } = {}, pace) =>
    host.open(ruleset, { variant: 'block', players, ...options }, deals(...hands), pace);

  describe(host.name, () => {
    test('a move is refused with a code alone if it is late, out of turn or illegal', async () => {
      const { game, send, update } = await block('Ana, Ben', ['6-6 6-1', '6-4 3-2']);
      const { version } = update(0);
      assert.deepEqual(await send(0, lay('6-4')), { ok: false, code: 'illegal' });
      // Whether the seat on turn holds the tile makes no difference to what another is told.
      for (const seat of [1, null])
        for (const tile of ['6-6', '5-5']) assert.equal(await codeOf(send(seat, lay(tile))), 'not-allowed');
      const twice = [send(0, { ...lay('6-6'), version }), send(0, { ...lay('6-6'), version })];
      assert.deepEqual(await Promise.all(twice.map(codeOf)), [undefined, 'stale']);
      for (const seat of [1, null])
        assert.equal(await codeOf(send(seat, { ...lay('6-4'), version })), 'stale');
      assert.deepEqual(types(game), ['play']);
    });

    test('each seat is told its own hand and moves, and no other', async () => {
      const { update } = await block('Ana, Ben', ['6-6 6-1', '6-4 3-2']);
      const tilesOf = (seat) => [...new Set(JSON.stringify(update(seat)).match(/\d-\d/g))].sort();
      assert.deepEqual([0, 1, null].map(tilesOf), [['6-1', '6-6'], ['3-2', '6-4'], []]);
    });

    test('the others learn of a move only what the ruleset has put in its history', async (t) => {
      const { game, send, update } = await block('Ana, Ben', ['6-6 6-1', '6-4 3-2']);
      const { legalMoves } = dominoes;
      // A ruleset that leaves the move out of it.
      t.mock.method(ownDominoes, 'legalMoves', (state, phase) => {
        state.history.length = 0;
        return legalMoves(state, phase);
      });
      await send(0, lay('6-6'));
      assert.deepEqual(update(0).cause.move, game.history()[0]);
      for (const seat of [1, null]) assert.deepEqual(update(seat).cause.move, { type: '' });
    });

    test('a person is waited for, but a pass that is their only move is made for them', async () => {
      const { game, clock, send, update } = await block('Ana, Ben', ['6-6 6-1', '5-4 3-2']);
      assert.equal(clock.isIdle, true);
      await send(0, lay('6-6'));
      assert.deepEqual([update(1).isForced, update(0).isForced], [true, false]);
      await clock.pass();
      assert.deepEqual([types(game), update(0).cause.timedOut], [['play', 'pass'], undefined]);
    });

    test('between rounds any person may go on, and no bot does it for them', async () => {
      const { clock, send, update } = await block('Ana, Ben, bot', ['6-6', '5-4', '3-2']);
      await send(0, lay('6-6'));
      assert.deepEqual(
        [clock.isIdle, update(0).view.turn, ...[0, 1, null].map((seat) => update(seat).moves.length)],
        [true, null, 1, 1, 0],
      );
      await send(1, move({ type: 'continue' }));
      assert.equal(update(0).view.round, 2);
    });

    test('a bot moves after its pause, which starts again when play does', async () => {
      const { game, clock, setPaused } = await host.open(diceCards, { players: 'bot, Ana' });
      await clock.pass(899);
      setPaused(true);
      assert.equal(clock.isIdle, true);
      await clock.pass(60_000);
      setPaused(false);
      await clock.pass(899);
      assert.deepEqual(types(game), []);
      await clock.pass(1);
      assert.deepEqual(types(game), ['roll']);
    });

    test('a chance to challenge goes by when its time is up, and waits where nothing is timed', async () => {
      const called = async (isTimed) => {
        const table = await block('Ana, Ben', ['6-6', '5-4'], { calls: 'domino' }, { isTimed });
        await table.send(0, lay('6-6'));
        return table;
      };
      const untimed = await called(false);
      assert.deepEqual([untimed.clock.isIdle, untimed.timeGiven()], [true, undefined]);
      const { game, clock, update, timeGiven } = await called(true);
      assert.equal(timeGiven(), 3500 + host.latencyMs);
      await clock.pass(timeGiven() - 1);
      assert.deepEqual(types(game), ['play']);
      await clock.pass(1);
      assert.deepEqual(update(1).cause, { type: 'move', seat: 1, move: { type: 'accept' }, timedOut: true });
    });

    test('a bot that fails leaves the move to the next level down, and the last to the first legal move', async (t) => {
      t.mock.method(ownDominoes, 'solver', fail);
      const medium = t.mock.method(ownDominoes, 'medium', laying('6-1'));
      const easy = t.mock.method(ownDominoes, 'easy', laying('6-2'));
      async function botsTile() {
        const { game, clock, send } = await block('Ana, bot:hard', ['6-6 0-0', '6-3 6-2 6-1']);
        await send(0, lay('6-6'));
        while (game.length < 2) assert.ok(await clock.step());
        return game.history()[1].tile;
      }
      assert.equal(await botsTile(), '6-1');
      medium.mock.mockImplementation(fail);
      assert.equal(await botsTile(), '6-2');
      easy.mock.mockImplementation(fail);
      assert.equal(await botsTile(), '6-3');
    });

    test('a move at which the rules throw is refused to a person, and gives way to another for a bot', async (t) => {
      const { legalMoves } = dominoes;
      t.mock.method(ownDominoes, 'legalMoves', (state, phase) =>
        state.history.at(-1)?.move.tile === '6-4' ? fail() : legalMoves(state, phase),
      );
      t.mock.method(ownDominoes, 'medium', laying('6-4'));
      const hands = ['6-6 1-1', '6-4 6-2'];
      const people = await block('Ana, Ben', hands);
      await people.send(0, lay('6-6'));
      const faulty = laying('6-4')(people.update(1).view);
      assert.deepEqual([await codeOf(people.send(1, move(faulty))), people.game.length], ['illegal', 1]);

      const { game, clock, send } = await block('Ana, bot', hands);
      await send(0, lay('6-6'));
      while (game.length < 2) assert.ok(await clock.step());
      assert.equal(game.history()[1].tile, '6-2');
    });

    test('a hint is only for the seat on turn, and only for the position that it was asked in', async (t) => {
      const { game, send, update } = await host.open(ownBox, { players: 'Ana, Ben' }, { rolls: [[3, 4]] });
      await send(0, move({ type: 'roll' }));
      for (const seat of [1, null])
        assert.deepEqual(
          [update(seat).can.hint, await codeOf(send(seat, { type: 'hint' }))],
          [false, 'not-allowed'],
        );
      assert.equal((await send(0, { type: 'hint' })).answer.length, game.legalMoves().length);
      const { solver } = ownBox;
      t.mock.method(ownBox, 'solver', () => send(0, move(game.legalMoves()[0])).then(solver));
      assert.equal(await codeOf(send(0, { type: 'hint' })), 'stale');
    });

    test('the review waits for the end, goes no further than it, and judges a choice by what its seat saw', async () => {
      const { game, clock, send, update } = await block('Ana, Ben', ['6-6 6-1 1-1', '6-4 6-2 0-0'], {
        ruleset: dominoes,
        rounds: 1,
      });
      for (const type of ['review', 'judge'])
        assert.equal(await codeOf(send(0, { type, step: 0, from: 0 })), 'not-allowed');
      while (game.position.turn !== null) {
        await send(game.position.turn, move(game.legalMoves()[0]));
        await clock.pass();
      }
      const saved = game.save();
      const at = async (step) => (await send(1, { type: 'review', step })).answer;
      const { view, total, record } = await at(0);
      assert.deepEqual([view.hands.flat().length, total, record.moves], [6, saved.moves.length, saved.moves]);
      assert.equal((await at(total + 1)).view.phase, 'over');
      assert.equal((await send(1, { type: 'judge', from: 1 })).answer.index, 1);
      assert.deepEqual((await send(1, { type: 'judge', from: total })).answer, {});
      assert.equal(
        await codeOf(send(1, { type: 'review', step: 0, version: update(1).version - 1 })),
        'stale',
      );
      assert.deepEqual(game.save(), saved);
    });
  });
}

describe('only in a room', () => {
  test('the turn clock runs for a forced move too, and a bot moves for whoever lets it run out', async () => {
    const options = { variant: 'block', players: 'Ana, Ben' };
    const script = deals('6-6 6-1', '5-4 3-2');
    const { game, clock, update, timeGiven } = await room.open(dominoes, options, script, { isTimed: true });
    await clock.pass(59_999);
    assert.deepEqual(types(game), []);
    await clock.pass(1);
    assert.deepEqual([update(1).cause.timedOut, update(1).isForced, timeGiven()], [true, true, 60_000]);
  });

  test('a turn clock starts only once the last sum has had its time on every table', async () => {
    const options = { variant: 'block', players: 'Ana, Ben', lead: 'winner' };
    const script = {
      deals: [
        { hands: [['6-6'], ['5-4']] },
        {
          hands: [
            ['6-6', '6-1'],
            ['5-4', '3-2'],
          ],
        },
      ],
    };
    const { game, clock, send } = await room.open(dominoes, options, script, { isTimed: true });
    await send(0, lay('6-6'));
    await send(1, move({ type: 'continue' }));
    await clock.pass(7000 + 60_000);
    assert.deepEqual(types(game), ['play', 'continue']);
    await clock.pass(2500);
    assert.equal(types(game).length, 3);
  });

  test('a pass that could be a bluff is left to its player', async () => {
    const options = { variant: 'block', players: 'Ana, Ben', calls: 'bogus' };
    const { clock, send, update } = await room.open(dominoes, options, deals('6-6 6-1 1-1', '5-4 3-2'));
    await send(0, lay('6-6'));
    assert.deepEqual([update(1).moves, update(1).isForced, clock.isIdle], [[{ type: 'pass' }], false, true]);
  });
});
