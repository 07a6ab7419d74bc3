import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createRoom, joinRoom, RoomError } from 'pipworks/client';
import { readCode, readServer } from '../../dist/connect/remote/address.js';
import { closeAll, startServer, until } from './helpers.js';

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
