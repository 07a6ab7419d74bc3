import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createRoom, joinRoom, RoomError } from 'pipworks/client';
import { readCode, readServer } from '../../dist/connect/remote/address.js';
import { SeatTokenStore } from '../../src/connect/remote/seat-token-store.ts';
import { RoomClient } from '../../src/connect/remote/room-client.ts';
import { closeAll, entering, rulesOf, serverFor, startServer, until } from './helpers.js';
import { startRelay } from './relay.js';

const server = await startServer();
const { url } = server;
after(() => server.stop());

test('a room is opened, joined, watched, played and come back to', async () => {
  const ana = await createRoom(url, {
    ruleset: 'dominoes',
    options: { teams: true },
    name: 'Ana',
    speed: 'instant',
  });
  const ben = await joinRoom(url, ana.code, { name: 'Ben' });
  const watcher = await joinRoom(url, ana.code, { watch: true });
  assert.deepEqual(
    [ana.seat, ben.seat, ben.view, watcher.seat, watcher.token],
    [0, 1, undefined, null, undefined],
  );
  let changes = 0;
  ben.subscribe(() => changes++);
  await assert.rejects(ben.start(), { code: 'not-allowed' });
  await ana.start();

  const onTurn = await until(() => [ana, ben].find(({ view }) => view?.legalMoves[0]?.type === 'play'));
  const [move] = onTurn.view.legalMoves;
  await assert.rejects(
    onTurn.play({ type: 'fly' }),
    (error) => error instanceof RoomError && error.code === 'illegal-move',
  );
  await assert.rejects(onTurn.play(), { code: 'illegal-move' });
  await onTurn.play(move);
  assert.ok(!onTurn.view.hand.includes(move.tile) && changes > 0);

  ben.close();
  await assert.rejects(ben.play(move), { code: 'closed' });
  const back = await joinRoom(url, `https://club.example/#pipworks-room=${ana.code}`, { token: ben.token });
  const late = await joinRoom(url, ana.code, { name: 'Cy' });
  assert.deepEqual([back.seat, back.view.seat, late.seat], [1, 1, null]);
  await assert.rejects(joinRoom(url, ana.code, { token: '0'.repeat(32) }), { code: 'bad-token' });
  closeAll(ana, back, watcher, late);
});

test('each failure has a code, and says why', async () => {
  const create = (given) => createRoom(url, { ruleset: 'dominoes', name: 'Ana', ...given });
  await assert.rejects(create({ ruleset: 'chess' }), { code: 'bad-setup', message: /"chess"/ });
  await assert.rejects(create({ options: { set: 99 } }), { code: 'bad-setup', message: /set/ });
  await assert.rejects(create({ name: ' ' }), { code: 'bad-name' });
  await assert.rejects(create({ clock: -1 }), { code: 'bad-request', message: /clock/ });
  await assert.rejects(joinRoom(url, 'BBBBBBBBBB', { name: 'Ben' }), { code: 'no-room' });
  await assert.rejects(joinRoom(url, 'BBBBBBBBBB'), { code: 'bad-argument' });
  await assert.rejects(createRoom('games', {}), { code: 'bad-argument' });
  const gone = await startServer();
  await gone.stop();
  await assert.rejects(joinRoom(gone.url, 'BBBBBBBBBB', { watch: true }), { code: 'unreachable' });
});

test('a move that is made as the device wakes from a long sleep is made, once', async (t) => {
  const ana = await createRoom(url, { ruleset: 'shut-the-box', name: 'Ana' });
  t.after(() => ana.close());
  await ana.start();
  // Timers stand still in a sleep, and the date goes on: Socket.IO finds out only when it next has something to send.
  const { now } = Date;
  t.mock.method(Date, 'now', () => now() + 16_000);
  await ana.play({ type: 'roll' });
  assert.deepEqual(
    ana.view.history.map(({ move }) => move),
    [{ type: 'roll' }],
  );
});

test('a change of seats whose answer is lost with the connection is made once', async (t) => {
  const relay = await startRelay(server, t);
  const wayIn = {
    type: 'create',
    ruleset: 'dominoes',
    rules: rulesOf({ players: 4 }),
    person: { name: 'Ana' },
  };
  const ana = new RoomClient(new URL(relay.url), wayIn);
  await ana.entered;
  const watcher = await entering(server, ana.room.code);
  t.after(() => closeAll(ana, watcher));
  relay.isDeaf = true;
  const asked = ana.ask({ type: 'arrange', seat: 1, to: 'removed' });
  await until(() => watcher.room.seats.length === 3);
  relay.cut();
  await asked;
  assert.equal(ana.room.seats.length, 3);
});

test('a first connection that fails is tried again, and one that never works is explained', async (t) => {
  const relay = await startRelay(server, t);
  const create = () => createRoom(relay.url, { ruleset: 'dominoes', name: 'Ana' });
  let failures = 2;
  relay.refuses = (head) => head.includes('socket.io') && failures-- > 0;
  const ana = await create();
  assert.deepEqual([ana.seat, failures], [0, -1]);
  ana.close();
  failures = Infinity;
  await assert.rejects(create(), { code: 'unreachable', message: /lets no WebSocket through/ });
});

test('a listener is told when its room has expired', async (t) => {
  const brief = await serverFor(t, { limits: { 'lobby-days': 1 / 86_400 } });
  const ana = await createRoom(brief.url, { ruleset: 'dominoes', name: 'Ana' });
  assert.equal(ana.error, undefined);
  const told = await new Promise((resolve) => ana.subscribe(() => ana.error && resolve(ana.error)));
  assert.equal(told.code, 'no-room');
});

test('a browser keeps the key to a seat however long it goes unused', (t) => {
  const stored = new Map();
  const seatTokens = new SeatTokenStore(stored, new URL(url), assert.fail);
  seatTokens.keepSeat('OLD', { token: 'a'.repeat(32) });
  const { now } = Date;
  t.mock.method(Date, 'now', () => now() + 400 * 86_400_000);
  seatTokens.keepSeat('NEW', { token: 'b'.repeat(32) });
  assert.equal(seatTokens.tokenFor('OLD'), 'a'.repeat(32));
});

test('codes and addresses are read as people write them', () => {
  for (const typed of [
    'bcd23 45fgh',
    'BCD23-45FGH.',
    '“BCD2345FGH”',
    'ＢＣＤ２３４５ＦＧＨ',
    'see x.example/#pipworks-room=BCD2345FGH!',
  ])
    assert.equal(readCode(typed), 'BCD2345FGH', typed);
  const page = 'https://club.example/play/';
  for (const [typed, expected] of [
    ['games.example', 'https://games.example/'],
    [' “wss://games.example/rooms” ', 'https://games.example/rooms/'],
    ['/rooms', 'https://club.example/rooms/'],
    ['http://localhost:8080/?game=draw', 'http://localhost:8080/'],
  ])
    assert.equal(readServer(typed, page).href, expected);
  for (const typed of ['http://games.example', 'javascript:1', 'my server'])
    assert.throws(() => readServer(typed, page), { attribute: 'server' });
});
