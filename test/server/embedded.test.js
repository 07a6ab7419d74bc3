import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import Database from 'libsql';
import { findOnPath } from '../../scripts/browsers.mjs';
import { testDurability } from './durability.js';
import { closeAll, entering, mover, newFile, serverFor, started, startServer, until } from './helpers.js';
import { EMBEDDED, logOf } from './stores.js';

testDurability(EMBEDDED);

const opennessOf = (database) =>
  ['', '-wal', '-shm', '-lock'].map((ending) => statSync(database + ending).mode & 0o077);

test('the file is private, serves one process by any path, and can be backed up while that runs', async (t) => {
  const server = await serverFor(t);
  const wires = await started(server, 'dominoes', 2);
  await mover(wires);
  assert.deepEqual(opennessOf(server.database), [0, 0, 0, 0]);
  const link = newFile();
  symlinkSync(server.database, link);
  await Promise.all(
    [server.database, link].map((database) =>
      assert.rejects(startServer({ database }), /another server is using it/),
    ),
  );

  const backup = newFile();
  await EMBEDDED.query(server.database, `VACUUM INTO '${backup}'`);
  chmodSync(backup, 0o644);
  const back = await entering(await serverFor(t, { database: backup }), wires[1].room.code, wires[1].token);
  assert.deepEqual(back.view, wires[1].view);
  assert.deepEqual(opennessOf(backup), [0, 0, 0, 0]);
  closeAll(wires, back);
});

test('while another program writes to the file, only writes wait', async (t) => {
  const server = await serverFor(t);
  const [ana] = await started(server, 'shut-the-box', 1);
  const [ben] = await started(server, 'shut-the-box', 1);
  const other = new Database(server.database);
  other.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
  const order = [];
  const moved = ana.outcome(ana.moveOf()).then((outcome) => order.push(`move ${outcome}`));
  // This follows the move on its connection, so the move is waiting by the time that it is answered.
  order.push(`phrase ${await ana.outcome({ type: 'say', phrase: 'hello' })}`);
  const watcher = await entering(server, ben.room.code);
  order.push(`entry ${watcher.entry.ok}`, `health ${(await fetch(`${server.url}/healthz`)).status}`);
  other.exec('ROLLBACK');
  await moved;
  assert.deepEqual(order, ['phrase ok', 'entry true', 'health 200', 'move ok']);
  closeAll(ana, ben, watcher);
});

test('a write that has waited for another program goes through as soon as that is done, each time', async (t) => {
  const server = await serverFor(t);
  const other = new Database(server.database);
  for (let time = 0; time < 10; time++) {
    const [ana] = await started(server, 'shut-the-box', 1);
    other.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
    const moved = ana.outcome(ana.moveOf());
    await ana.ask({ type: 'say', phrase: 'hello' });
    await fetch(`${server.url}/healthz`);
    other.exec('ROLLBACK');
    assert.equal(await moved, 'ok');
    ana.close();
  }
});

test(
  'a disk that takes no more is named in the log and by /healthz, and the move is made once there is room',
  { skip: !findOnPath('prlimit') },
  async (t) => {
    const server = await serverFor(t);
    const [ana] = await started(server, 'shut-the-box', 1);
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', server.child.pid, `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    const request = ana.moveOf();
    limitFiles(statSync(`${server.database}-wal`).size);
    assert.equal(await ana.outcome(request), 'unavailable');
    await until(() => server.log.includes('request-failed'));
    assert.match(server.log, /request-failed.*disk/);
    assert.deepEqual([await health(), await health()], [503, 503]);

    limitFiles('unlimited');
    assert.equal(await health(), 200);
    assert.equal(await ana.outcome(request), 'ok');
    const log = await logOf(EMBEDDED, server.database, ana.room.code);
    assert.equal(log.filter(({ by }) => by?.id === request.id).length, 1);
    ana.close();
  },
);
