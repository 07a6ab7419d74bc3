import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { busyRooms, testDurability } from '../server/durability.js';
import { closeAll, mover, playOut, started, startServer, until, Wire } from '../server/helpers.js';
import { logOf, serversOn } from '../server/stores.js';
import { startPostgres } from './postgres.js';

const postgres = await startPostgres();
after(() => postgres.remove());

testDurability(postgres);

const twoServers = (t) => serversOn(postgres, t, { limits: { 'away-seconds': 0.5 } });

test('PostgreSQL is restarted, and then crashes, under two processes, and no move is lost or doubled', async (t) => {
  const { database, servers } = await twoServers(t);
  const health = () => Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));
  const load = await busyRooms(
    servers.map(({ url }) => url),
    6,
  );
  const failures = () => servers.flatMap(({ log }) => log.match(/(request|move)-failed/g) ?? []).length;
  for (const mode of ['fast', 'immediate']) {
    await load.goOn(40);
    const failed = failures();
    postgres.stop(mode);
    assert.deepEqual(await health(), [503, 503]);
    await until(() => failures() > failed, 'a move to fail');
    postgres.start();
  }
  const counts = () => load.rooms.flatMap(({ made }) => made.map(({ length }) => length));
  const before = counts();
  await until(() => counts().every((count, index) => count > before[index] + 2), 'every seat to move again');
  assert.deepEqual(await health(), [200, 200]);
  await load.check(postgres, database);
  t.diagnostic(`${load.acknowledged} moves`);
});

test('a game goes on through another process while one is frozen, and the thaw changes nothing', async (t) => {
  const { database, servers } = await twoServers(t);
  const wires = await started(servers[0], 'dominoes', 2, { players: 3, rounds: 2 });
  const { code } = wires[0].room;
  const onTurn = await mover(wires);
  const request = onTurn.moveOf();
  servers[0].child.kill('SIGSTOP');
  const stuck = onTurn.ask(request).catch(() => undefined);

  const moved = wires.map(({ token }) => new Wire(servers[1], { token }));
  await Promise.all(moved.map((wire) => wire.enter({ type: 'enter', code })));
  assert.equal(await moved[onTurn.room.seat].outcome(request), 'ok');
  await playOut(moved);
  const log = await logOf(postgres, database, code);
  servers[0].child.kill('SIGCONT');
  await stuck;
  assert.deepEqual(await logOf(postgres, database, code), log);
  assert.equal(log.filter(({ by }) => by?.id === request.id).length, 1);
  closeAll(wires, moved);
});

test('who is there and what they say cross from one process to the other', async (t) => {
  const { database, servers } = await twoServers(t);
  const [ana, ben] = await started(servers, 'shut-the-box', 2);
  await ben.ask({ type: 'say', phrase: 'ready' });
  await until(() => ana.said.length);
  await until(() => ana.room.seats[1].isAway === false && ben.room.seats[0].isAway === false);
  // Three beats from two processes span a whole period, which is longer than it takes to count as away.
  const beats = await postgres.listen(database, t);
  await until(() => beats.filter((text) => text.includes('"alive"')).length >= 3);
  assert.deepEqual([ana.room.seats[1].isAway, ben.room.seats[0].isAway], [false, false]);
  await servers[1].stop('SIGKILL');
  await until(() => ana.room.seats[1].isAway);
  ana.close();
});

test('a dump can be restored', async (t) => {
  const { database, servers } = await twoServers(t);
  const wires = await started(servers, 'domino-qq', 2);
  await mover(wires);
  const copy = await postgres.create();
  postgres.run('pg_dump', '-Fc', '-f', 'rooms.dump', database);
  postgres.run('pg_restore', '-d', copy, 'rooms.dump');
  const server = await startServer({ database: copy });
  t.after(() => server.stop());
  const back = new Wire(server, { token: wires[0].token });
  await back.enter({ type: 'enter', code: wires[0].room.code });
  assert.deepEqual(back.view, wires[0].view);
  closeAll(wires, back);
});
