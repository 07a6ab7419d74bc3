import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { backUp } from '../../dist/server/stores/backup.js';
import { CLI, closeAll, mover, newFile, started, startServer, Wire } from './helpers.js';
import { EMBEDDED } from './stores.js';

// Files are then as open as the code lets them be.
process.umask(0);

function newFolder() {
  const folder = `${newFile()} #1's 100%?`;
  mkdirSync(folder);
  return folder;
}

async function databaseIn(folder, version) {
  const path = join(folder, 'rooms.db');
  await EMBEDDED.query(path, `CREATE TABLE pipworks_schema AS SELECT ${version} AS version`);
  return path;
}

test('a backup of a running server is private, and its game plays on', async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const wires = await started(server, 'dominoes', 2);
  const wire = await mover(wires);
  await wire.ask(wire.moveOf());
  const next = await mover(wires);

  const folder = newFolder();
  const args = [CLI, 'backup', 'copy.db', '--database', server.database];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder });
  assert.match(stdout, /^Backed up .* to copy.db/);
  assert.deepEqual(readdirSync(folder), ['copy.db']);
  assert.equal(statSync(join(folder, 'copy.db')).mode & 0o777, 0o600);

  const restored = await startServer({ database: join(folder, 'copy.db') });
  t.after(() => restored.stop());
  const back = new Wire(restored, { token: next.token });
  await back.enter({ type: 'enter', code: next.room.code });
  assert.deepEqual(back.view, next.view);
  for (const each of [back, next]) assert.equal(await each.outcome(each.moveOf()), 'ok');
  closeAll(wires, back);
});

test('a database of any version is copied as it is, and left as it was', async () => {
  for (const version of [0, 999]) {
    const folder = newFolder();
    const [source, copy] = [await databaseIn(folder, version), join(folder, 'copy.db')];
    const before = readFileSync(source);
    backUp(source, copy);
    assert.deepEqual(readFileSync(source), before);
    assert.deepEqual(await EMBEDDED.query(copy, 'SELECT * FROM pipworks_schema'), [{ version }]);
  }
});

test('a backup that cannot be made says why, and makes and changes no file', async () => {
  const folder = newFolder();
  const at = (name) => join(folder, name);
  const source = await databaseIn(folder, 1);
  const texts = { 'empty.db': '', 'notes.txt': 'Not a database.'.repeat(20), 'old.db-wal': 'Moves' };
  for (const [name, text] of Object.entries(texts)) writeFileSync(at(name), text);
  symlinkSync(at('nowhere.db'), at('link.db'));
  const before = readdirSync(folder);
  for (const [database, file, message] of [
    ...['rooms.db', 'empty.db', 'notes.txt', 'link.db', 'old.db'].map((name) => [
      source,
      at(name),
      /there already/,
    ]),
    [source, at('no/copy.db'), /no folder/],
    [source, 'postgres://ana:hunter2@db/club', /^A backup goes to a file/],
    [at('missing.db'), at('copy.db'), /missing.db: there is no such file/],
    [at('empty.db'), at('copy.db'), /not a database of pipworks/],
    [at('notes.txt'), at('copy.db'), /not a database/],
    ['postgres://ana:hunter2@db/club', 'my copy', /umask 077.*pg_dump -Fc "\$DATABASE_URL" > 'my copy'/],
  ])
    assert.throws(
      () => backUp(database, file),
      (error) => message.test(error.message) && !error.message.includes('hunter2'),
      String(message),
    );
  assert.deepEqual(readdirSync(folder), before);
  for (const [name, text] of Object.entries(texts)) assert.equal(readFileSync(at(name), 'utf8'), text);
});
