/** Whatever goes wrong in one room stays there, and is named. */
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { test } from 'node:test';
import { createRoom } from 'pipworks/client';
import { chooseMove, createGame, dominoes } from 'pipworks/engine';
import { BotWorker } from '../../dist/server/thinking/bot-worker.js';
import { botMoveIn } from '../../dist/server/room/bot-move.js';
import { Match } from '../../dist/server/room/match.js';
import {
  closeAll,
  entering,
  mover,
  newFile,
  picker,
  playOut,
  seated,
  serverFor,
  started,
  until,
} from './helpers.js';
import { raceGame } from './race-game.js';
import { EMBEDDED, gamesOf, logOf, schema1 } from './stores.js';

async function assertPlaysOn(server) {
  const [ana] = await started(server, 'shut-the-box', 1);
  assert.equal(await ana.outcome(ana.moveOf()), 'ok');
  ana.close();
}

test('a room whose log is damaged says so, is left as it is, and stops no other', async (t) => {
  const database = newFile();
  await EMBEDDED.query(database, schema1('rooms.sql') + schema1('more-rooms.sql'));
  const { lobby, givenUp } = JSON.parse(schema1('more-seats.json'));
  const set = (entry) => `UPDATE pipworks_entries SET entry = ${entry} WHERE`;
  const DELETE = 'DELETE FROM pipworks_entries WHERE';
  const damage = [
    ['CWC53WJFZ2', `${DELETE} idx IN (4, 5) AND`, /Entry 4 is missing/],
    ['2VZ5DV23X8', `${DELETE} idx = 2 AND`, /Entry 3 is missing, or what it follows/],
    [
      'XPS7ZVNH92',
      `${set("json_remove(entry, '$.seating.rules.settings')")} idx = 2 AND`,
      /Entry 2 cannot be read/,
    ],
    ['37HJ5F6P4M', `${set('\'{"type":"mo\'')} idx = 5 AND`, /Entry 5 cannot be read/],
    [
      '7QNF7FQ498',
      `${set("json_set(entry, '$.move.type', 'fly')")} idx = 6 AND`,
      /Entry 6 is not by the rules/,
    ],
    [lobby.code, `${set("'null'")}`, /Entry 0 cannot be read/],
  ];
  for (const [code, sql] of damage) await EMBEDDED.query(database, `${sql} room = '${code}'`);
  await EMBEDDED.query(database, `UPDATE pipworks_entries SET at = ${Date.now()}`);
  const rows = () => EMBEDDED.query(database, 'SELECT * FROM pipworks_entries');
  const before = await rows();
  const server = await serverFor(t, { database });
  for (const [code, , detail] of damage) {
    const wire = await entering(server, code);
    assert.equal(wire.entry.code, 'damaged');
    assert.match(wire.entry.detail, detail);
    wire.close();
  }
  await until(() => /room-failed.*damaged. Entry 4 is missing/.test(server.log));
  assert.deepEqual(await rows(), before);
  const whole = await entering(server, givenUp.code);
  assert.equal(whole.room.ended, 'given-up');
  whole.close();
  await assertPlaysOn(server);
});

test('the rooms of a --game that is no longer given are closed, and open again with it', async (t) => {
  const args = ['--game', raceGame()];
  const first = await serverFor(t, { args });
  const wires = [...(await seated(first, 'race', 1)), ...(await started(first, 'race', 1))];
  await first.stop();
  const enterAll = (server) =>
    Promise.all(wires.map(({ room, token }) => entering(server, room.code, token)));

  const without = await serverFor(t, { database: first.database });
  const refused = await enterAll(without);
  for (const { entry } of refused)
    assert.deepEqual(entry, {
      ok: false,
      code: 'game-missing',
      detail: 'Start it with the --game for "race".',
    });
  await assertPlaysOn(without);
  await without.stop();

  const back = await enterAll(await serverFor(t, { database: first.database, args }));
  assert.deepEqual(
    back.map(({ view }) => view),
    wires.map(({ view }) => view),
  );
  closeAll(wires, refused, back);
});

/** Each fault strikes at one length of track, which the kit's trial does not play. */
const FAULTS = {
  deal: 71,
  pause: 72,
  botsMove: 73,
  endlessAction: 74,
  endlessBot: 75,
  throwingBot: 76,
  lateView: 77,
  endlessChart: 78,
};
const at = (fault, options = 'options') => `${options}.length === ${FAULTS[fault]}`;
const faulty = raceGame({
  top: 'let isLate = false; process.on("SIGUSR2", () => { isLate = true; console.error("late"); });',
  opening: `if (${at('deal')}) throw new Error('secret');`,
  step: `if (${at('botsMove')} && turn) throw new Error('secret'); while (${at('endlessAction')});`,
  loops: `${at('endlessChart')} && history.length > 1`,
  view: `if (${at('lateView')} && isLate) throw new Error('secret');`,
  pause: `if (${at('pause')} && turn) throw new Error('secret');`,
  bot: `while (${at('endlessBot')}); if (${at('throwingBot')}) throw new Error('secret');`,
});

test('a fault in a --game', async (t) => {
  const server = await serverFor(t, {
    args: ['--game', faulty],
    limits: { 'think-seconds': 0.5, 'away-seconds': 0.1 },
  });
  async function roomWith(fault) {
    const options = { length: FAULTS[fault] };
    const room = await createRoom(server.url, { ruleset: 'race', options, name: 'Ana', speed: 'instant' });
    t.after(() => room.close());
    return room;
  }

  await t.test('at the deal refuses the start, and leaves the lobby open', async () => {
    const ana = await roomWith('deal');
    await assert.rejects(ana.start(), { code: 'rules-failed' });
    assert.deepEqual(await gamesOf(EMBEDDED, server.database, ana.code), []);
  });

  for (const [fault, title, message] of [
    ['pause', 'in its pacing', /rules have failed/],
    ['botsMove', 'at a bot’s move', /rules have failed/],
    ['endlessChart', 'whose chart never comes to rest', /rules have failed/],
    ['endlessAction', 'that never returns', /did not return within 2 seconds/],
  ]) {
    await t.test(`${title} closes that room, with the reason`, async () => {
      const ana = await roomWith(fault);
      await ana.start();
      await ana.play(ana.view.legalMoves[0]).catch(({ code }) => assert.equal(code, 'rules-failed'));
      await until(() => ana.error);
      assert.equal(ana.error.code, 'rules-failed');
      assert.match(ana.error.message, message);
      await assertPlaysOn(server);
    });
  }

  for (const [fault, title, logged] of [
    ['endlessBot', 'never returns', /did not answer within 0.5 seconds/],
    ['throwingBot', 'throws', /bot-failed.*race.mjs/],
  ]) {
    await t.test(`whose bot ${title} is logged, and the game is finished without that bot`, async () => {
      const [ana] = await started(server, 'race', 1, { length: FAULTS[fault] });
      await playOut([ana]);
      assert.equal(ana.view.winners.length, 1);
      await until(() => logged.test(server.log));
      ana.close();
    });
  }
  assert.equal(server.log.match(/did not answer/g).length, 1);

  await t.test('whose view throws as a player leaves, with a clock running, closes that room', async () => {
    const wires = await started(server, 'race', 2, { length: FAULTS.lateView }, { clock: 600 });
    server.child.kill('SIGUSR2');
    await until(() => server.log.includes('late\n'));
    const watcher = await entering(server, wires[0].room.code);
    assert.equal(watcher.entry.code, 'rules-failed');
    await until(() => wires.every(({ socket }) => socket.disconnected));
    await assertPlaysOn(server);
    watcher.close();
  });
  assert.match(server.log, /room-failed.*had not come to rest/);
  assert.doesNotMatch(server.log, /secret|unexpected/);
});

test('a room’s moves and options are migrated as a save’s are, through one raise of the rules after another', async (t) => {
  const renaming = (from, to) =>
    `({ options: { ${from.option}: value, ...options }, moves }) => ({
      options: { ...options, ${to.option}: value },
      moves: moves.map(({ by }) => ({ type: '${to.move}', by })),
    })`;
  const names = [
    { move: 'step', option: 'length' },
    { move: 'walk', option: 'goal' },
    { move: 'run', option: 'finish' },
  ];
  const migrations = [`1: ${renaming(names[0], names[1])}`, `2: ${renaming(names[1], names[2])}`];
  const database = newFile();
  const versionOf = (n) =>
    serverFor(t, {
      database,
      args: [
        '--game',
        raceGame({ ...names[n], more: `rules: ${n + 1}, migrations: { ${migrations.slice(0, n)} },` }),
      ],
    });

  let server = await versionOf(0);
  const [host] = await seated(server, 'race', 1, { length: 33 });
  let wires = await started(server, 'race', 2, { length: 44 });
  const { code } = wires[0].room;
  for (const n of [1, 2]) {
    for (const by of [1, 2, 2]) {
      const wire = await mover(wires);
      await wire.ask(wire.moveOf({ type: names[n - 1].move, by }));
    }
    await server.stop();
    closeAll(wires);
    server = await versionOf(n);
    wires = await Promise.all(wires.map(({ token }) => entering(server, code, token)));
    assert.deepEqual(wires[0].view.scores, n === 1 ? [3, 2] : [5, 5]);
    assert.deepEqual(wires[0].room.rules.options, { [names[n].option]: 44 });
  }
  const lobby = await entering(server, host.room.code, host.token);
  assert.equal(lobby.room.options.finish, 33);
  await playOut(wires);
  await wires[0].ask({ type: 'start' });
  assert.equal(wires[0].view.options.finish, 44);
  const log = await logOf(EMBEDDED, database, code);
  assert.equal(log.find(({ type }) => type === 'move').move.type, 'step');
  closeAll(host, wires, lobby);
  await server.stop();

  const older = await entering(await versionOf(1), code);
  assert.match(older.entry.detail, /newer rules of "race"/);
  older.close();
});

test('however many hard bots are thinking, each plays as a hard one', async (t) => {
  const botWorker = new BotWorker([], 1);
  t.after(() => botWorker.close());
  const { options } = createGame(dominoes, { variant: 'block', handSize: 4 }).save();
  const seating = { ruleset: 'dominoes', seats: [{ bot: 'hard' }, { bot: 'hard' }] };
  const pick = picker(3);
  const cases = [];
  for (let deal = 0; cases.length < 40; deal++) {
    const match = new Match({ seating, rules: 1, options, secret: `deal ${deal}`, seed: 'bots' }, 0, 0);
    match.game.play(pick(match.game.legalMoves()));
    const view = match.game.view(match.game.position.turn);
    if (view.legalMoves.length > 1) cases.push({ match, view });
  }
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  const chosen = await Promise.all(
    cases.map(({ match, view }) => botMoveIn(match, view, 'hard', botWorker, signal)),
  );
  const last = cases.slice(-12);
  const as = (level) =>
    Promise.all(last.map(({ view }) => chooseMove(dominoes, view, { level, seed: 'bots' })));
  assert.deepEqual(chosen.slice(-12), await as('hard'));
  assert.notDeepEqual(chosen.slice(-12), await as('medium'));
});
