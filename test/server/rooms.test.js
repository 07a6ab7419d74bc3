/** Seats, clocks and absences. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  closeAll,
  entering,
  metricsOf,
  mover,
  namesAt,
  playOut,
  rulesOf,
  seated,
  serverFor,
  started,
  startServer,
  until,
  visiting,
  Wire,
} from './helpers.js';
import { EMBEDDED, logOf } from './stores.js';

const server = await startServer({
  limits: { 'away-seconds': 0.3, 'stall-seconds': 2, 'abandon-minutes': 0.02 },
});
after(() => server.stop());

const entered = (code, token) => entering(server, code, token);

test('people pick seats, the host arranges the rest, and a latecomer watches', async () => {
  const [ana, ben] = await seated(server, 'dominoes', 2, { teams: true });
  assert.equal(await ben.outcome({ type: 'sit', seat: 2, person: { name: 'Ben' } }), 'ok');
  assert.equal(await ben.outcome({ type: 'sit', seat: 0, person: { name: 'Ben' } }), 'seat-taken');
  for (const request of [
    { type: 'arrange', seat: 1, to: 'hard' },
    { type: 'start' },
    { type: 'configure', rules: rulesOf() },
  ])
    assert.equal(await ben.outcome(request), 'not-allowed');
  await ana.ask({ type: 'arrange', seat: 1, to: 'easy' });
  assert.equal(await ana.outcome({ type: 'arrange', seat: 3, to: 'removed' }), 'bad-setup');
  await ana.ask({ type: 'start' });
  assert.deepEqual(namesAt(ana), ['P0', 'easy', 'Ben', 'medium']);

  const late = await entered(ana.room.code);
  assert.equal(await late.outcome({ type: 'sit', person: { name: 'Cy' } }), 'started');
  assert.deepEqual([late.view.seat, late.view.hand, late.view.legalMoves], [null, [], []]);
  assert.equal(await late.outcome({ type: 'say', phrase: 'hello' }), 'not-allowed');
  await ben.ask({ type: 'say', phrase: 'luck' });
  await until(() => late.said.length && ana.room.watchers === 1);
  assert.deepEqual(late.said, [{ seat: 2, phrase: 'luck' }]);
  closeAll(ana, ben, late);
});

test('a host who has gone holds nobody up', async () => {
  const [ana, ben] = await seated(server, 'dominoes', 2);
  ana.close();
  await until(() => ben.room.host === null && ben.room.seats[0].isAway);
  assert.equal(await ben.outcome({ type: 'start' }), 'ok');
  ben.close();
});

test('the others can hand an absent seat to a bot, and its player takes it back by returning', async () => {
  const [ana, ben] = await started(server, 'shut-the-box', 2, { rounds: 10 });
  const { code } = ana.room;
  assert.equal(await ana.outcome({ type: 'cover', seat: 1 }), 'not-allowed');
  ben.close();
  await until(() => ana.room.seats[1].mayCover);
  const watcher = await entered(code);
  assert.equal(await watcher.outcome({ type: 'cover', seat: 1 }), 'not-allowed');
  await ana.ask({ type: 'cover', seat: 1 });
  while (ana.view.round < 2) await (await mover([ana])).ask(ana.moveOf());
  assert.ok((await logOf(EMBEDDED, server.database, code)).some(({ by }) => by === 'bot'));
  const back = await entered(code, ben.token);
  assert.deepEqual([back.room.seat, back.room.seats[1].isCovered], [1, false]);
  closeAll(ana, back, watcher);
});

test('a bot keeps an absent player’s seat into the next game, and a new process does not say that they are back', async (t) => {
  const first = await startServer({ limits: { 'away-seconds': 0.1 } });
  const [ana, ben] = await started(first, 'shut-the-box', 2, { rounds: 2, instantWin: false });
  ben.close();
  await until(() => ana.room.seats[1].mayCover);
  await ana.ask({ type: 'cover', seat: 1 });
  await playOut([ana]);
  await ana.ask({ type: 'start' });
  assert.equal(ana.room.seats[1].isCovered, true);
  await first.stop();

  const second = await startServer({ database: first.database, limits: { 'away-seconds': 600 } });
  t.after(() => second.stop());
  const back = new Wire(second, { token: ana.token });
  await back.enter({ type: 'enter', code: ana.room.code });
  assert.deepEqual(
    back.room.seats.map(({ isAway }) => isAway),
    [false, undefined],
  );
  back.close();
});

test('so they can with a player who is there and does not move', async () => {
  const [ana, ben] = await started(server, 'shut-the-box', 2);
  await until(() => ben.room.seats[0].mayCover);
  assert.equal(await ben.outcome({ type: 'end' }), 'not-allowed');
  await ben.ask({ type: 'cover', seat: 0 });
  await until(() => ben.view.turn === 1 && ana.room.seats[0].isCovered);
  await ana.ask({ type: 'return' });
  assert.equal(ana.room.seats[0].isCovered, false);
  closeAll(ana, ben);
});

test('a forced move that the server has just made may still be sent, and is not made again', async () => {
  const [ana] = await started(server, 'shut-the-box', 1, { rounds: 10, instantWin: false });
  let forced;
  ana.socket.on('news', () => ana.update.isForced && (forced = ana.moveOf()));
  while (!forced) await (await mover([ana])).ask(ana.moveOf());
  await until(() => ana.update.version > forced.version);
  assert.equal(await ana.outcome(forced), 'ok');
  assert.equal(await ana.outcome({ ...forced, move: { type: 'roll' } }), 'stale');
  assert.ok(!(await logOf(EMBEDDED, server.database, ana.room.code)).some(({ by }) => by?.id === forced.id));
  ana.close();
});

test('the clock makes a move, as an entry in the log, and stands still in an empty room', async () => {
  const [ana] = await started(server, 'dice-cards', 1, {}, { clock: 1 });
  const { code } = ana.room;
  assert.equal(ana.clock.given, 1000);
  await until(() => ana.update.cause.timedOut);
  ana.close();
  const first = (await logOf(EMBEDDED, server.database, code)).find(({ type }) => type === 'move');
  assert.deepEqual([first.by, first.move], ['timeout', { type: 'roll' }]);
  const watcher = await entered(code);
  await until(() => watcher.room.seats[0].isAway && !watcher.clock);
  // The same clock runs out twice in a room that is started later.
  const [ben] = await started(server, 'dice-cards', 1, {}, { clock: 1 });
  await until(() => ben.update.cause.timedOut);
  const { length } = await logOf(EMBEDDED, server.database, code);
  const { version } = ben.update;
  await until(
    () => ben.update.version > version && ben.packets.filter((text) => text.includes('timedOut')).length > 1,
  );
  assert.equal((await logOf(EMBEDDED, server.database, code)).length, length);
  closeAll(watcher, ben);
});

test('hints need the room’s leave, there is no undo, review waits for the end, and a rematch keeps the room', async () => {
  const wires = await started(server, 'dominoes', 2, { rounds: 1 });
  const onTurn = await mover(wires);
  const { code } = onTurn.room;
  const about = (type, more) => onTurn.ask({ type, version: onTurn.update.version, ...more });
  assert.equal((await about('hint')).code, 'not-allowed');
  assert.equal((await about('undo')).code, 'bad-request');
  assert.equal((await about('review', { step: 0 })).code, 'not-allowed');
  await playOut(wires);
  assert.deepEqual(
    (await about('review', { step: 0 })).answer.view.hands.map(({ length }) => length),
    [7, 7],
  );
  const first = async (more) => (await about('judge', { from: 0, ...more })).answer.choice?.seat;
  const leader = onTurn.update.view.seat;
  const [, other] = [leader, 1 - leader].map((seat) => wires.find(({ update }) => update.view.seat === seat));
  const ofOther = async (more) =>
    (await other.ask({ type: 'judge', version: other.update.version, from: 0, ...more })).answer.choice?.seat;
  assert.deepEqual([await first(), await ofOther({ isForAll: true })], [leader, leader]);
  assert.notEqual(await ofOther(), leader, 'A page of an earlier release is told of its own moves alone.');

  await wires[1].ask({ type: 'configure', rules: rulesOf({ variant: 'block' }, { hints: true }) });
  await wires[1].ask({ type: 'start' });
  const next = await mover(wires);
  assert.deepEqual([next.room.code, namesAt(next), next.view.options.variant], [code, ['P0', 'P1'], 'block']);
  const { answer } = await next.ask({ type: 'hint', version: next.update.version });
  assert.equal(answer.length, next.view.legalMoves.length);
  closeAll(wires);
});

test('a standing table is found by its name however it is typed, and is freed of those who have left', async () => {
  const visit = (name) => visiting(server, name);
  const [ana, ben] = await Promise.all([visit('Friday night'), visit(' friday-NIGHT')]);
  await ana.ask({ type: 'sit', person: { name: 'Ana' } });
  await until(() => namesAt(ben)[0] === 'Ana');
  ana.close();
  await until(() => namesAt(ben)[0] === null);
  await ben.ask({ type: 'sit', person: { name: 'Ben' } });
  await ben.ask({ type: 'start' });

  const next = await visit('fridaynight');
  assert.equal(await next.outcome({ type: 'end' }), 'not-allowed');
  ben.close();
  await until(() => next.room.mayEnd);
  await next.ask({ type: 'end' });
  assert.deepEqual([next.update, next.room.ended], [null, 'given-up']);
  next.close();
});

test('other rooms move while a hard bot thinks', async () => {
  const players = ['Ana', ...Array(3).fill('bot:hard')];
  const [ana] = await started(server, 'dominoes', 1, { players, set: 9, rounds: 10 });
  const others = await started(server, 'dominoes', 2, { rounds: 100 });
  let movesMeanwhile = 0;
  await until(async () => {
    if (ana.view.legalMoves.length) await ana.ask(ana.moveOf());
    const { version } = ana.update;
    if (!(await metricsOf(server)).thinking_jobs) return false;
    const wire = await mover(others);
    await wire.ask(wire.moveOf());
    movesMeanwhile += Number(ana.update.version === version);
    return movesMeanwhile >= 10;
  });
  closeAll(ana, others);
});

test('a game may have any number of moves, so long as each round ends', async (t) => {
  const [ana] = await started(await serverFor(t, { limits: { moves: 50 } }), 'shut-the-box', 1, {
    rounds: 12,
    instantWin: false,
  });
  await playOut([ana]);
  assert.deepEqual([ana.view.round, ana.update.version > 50], [12, true]);
  ana.close();
});

test('bots and turn clocks go on when the machine’s clock is set back', async (t) => {
  const setBack = `const { now } = Date;
    process.on('SIGUSR2', () => { Date.now = () => now() - 86_400_000; console.error('set back'); });`;
  const own = await serverFor(t, {
    node: ['--import', `data:text/javascript,${encodeURIComponent(setBack)}`],
  });
  const [ana] = await started(own, 'dice-cards', 1, {}, { clock: 1 });
  own.child.kill('SIGUSR2');
  await until(() => own.log.includes('set back'));
  const { version } = ana.update;
  await until(() => ana.update.version > version + 3 && ana.view.history.some(({ seat }) => seat === 1));
  assert.ok(!ana.clock || ana.clock.left <= 1000);
  ana.close();
});
