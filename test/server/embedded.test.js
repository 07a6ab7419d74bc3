import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { openEmbedded } from '../../dist/server/stores/embedded.js';
import { testDurability } from './durability.js';
import { closeAll, mover, newFile, started, startServer, Wire } from './helpers.js';
import { EMBEDDED } from './stores.js';

testDurability(EMBEDDED, openEmbedded);

test('the file is private, serves one process, and can be backed up while that runs', async () => {
  const server = await startServer();
  const wires = await started(server, 'dominoes', 2);
  await mover(wires);
  for (const file of [server.database, `${server.database}-wal`])
    assert.equal(statSync(file).mode & 0o077, 0);
  await assert.rejects(startServer({ database: server.database }), /another server is using it/);

  const backup = newFile();
  await EMBEDDED.query(server.database, `VACUUM INTO '${backup}'`);
  const restored = await startServer({ database: backup });
  const back = new Wire(restored, { token: wires[1].token });
  await back.enter({ type: 'enter', code: wires[1].room.code });
  assert.deepEqual(back.view, wires[1].view);
  closeAll(wires, back);
  await Promise.all([server.stop(), restored.stop()]);
});
