import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createRoom } from 'pipworks/client';
import { readArguments, UsageError } from '../../dist/server/arguments.js';
import { CLI, listening, metricsOf, post, newFile, seated, startServer } from './helpers.js';

const server = await startServer();
after(() => server.stop());

function newFolder() {
  const folder = newFile();
  mkdirSync(folder);
  return folder;
}

const run = (args, cwd) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8', timeout: 30_000 });

const ADDRESS = 'postgres://ana:hunter2@127.0.0.1/club';

test('wrong arguments are named, and a password among them never is', () => {
  for (const [args, message] of [
    [['sevre'], /The command is "serve" or "backup", not "sevre"/],
    [['--port', '1'], /The command is/],
    [[ADDRESS], /The command is/],
    [['--database', 'password=a', 'hunter', 'serve'], /The command is/],
    [['serve', '--prot', '1'], /no flag --prot/],
    [['serve', `--db=${ADDRESS}`], /no flag --db\./],
    [['serve', '-phunter2'], /no flag -p\./],
    [['serve', `--database ${ADDRESS}`], /--database…: a flag and its value/],
    [['serve', `--database:${ADDRESS}`], /--database…/],
    [['serve', '--database'], /--database.*missing/],
    [['serve', '--database', '--port', '1'], /--database.*ambiguous\. See/],
    [['serve', ADDRESS], /Argument 2 has no flag/],
    [['serve', '--database', 'host=db', 'password=hunter2'], /--database takes one value/],
    [['serve', '--trust-proxy', '10.0.0.1'], /--trust-proxy takes no value/],
    [['serve', '--port', 'eighty'], /"eighty".*whole number/],
    [['serve', '--host', '0.0.0.0:80'], /"0.0.0.0:80".*without a port/],
    [['serve', '--origin', 'club.example, ftp://club.example:21'], /"ftp:..club.example:21".*such as https/],
    [['serve', '--origin', 'postgres://ana:hunter2 b@db/club'], /--origin .not shown/],
    [['serve', '--origin', 'postgres://ana:hunter2/club'], /--origin .not shown/],
    [['serve', '--proxy', '8080'], /"8080".*like 192/],
    [['serve', '--limit', 'room=1'], /"room=1".*the limits are/],
    [['backup'], /Name the file/],
    [['backup', 'a.db', 'b.db'], /Argument 3 has no flag, such as --database/],
    [['backup', 'a.db', '--port', '1'], /only --database, not --port/],
    ...['--port', '--host', '--origin', '--limit', '--proxy', '--exempt'].flatMap((flag) =>
      [ADDRESS, 'jdbc:postgresql://db/club?password=hunter2'].map((value) => [
        ['serve', flag, value],
        new RegExp(`${flag} .not shown`),
      ]),
    ),
  ])
    assert.throws(
      () => readArguments(args, {}),
      (error) =>
        error instanceof UsageError && message.test(error.message) && !error.message.includes('hunter'),
      args.join(' '),
    );
});

test('a command that cannot start says why, with no stack and no password, and makes no file', () => {
  const folder = newFolder();
  for (const [args, message] of [
    [['--game', ADDRESS], /--game .*no such file/],
    [['--database', 'no/rooms.db'], /Cannot open/],
    [['--database', 'host=db user=club password=hunter2'], /write postgres:..USER/],
    [['--database', newFile(), '--port', String(server.port)], /is in use/],
  ]) {
    const { status, stdout, stderr } = run(['serve', ...args], folder);
    assert.ok(status > 0);
    assert.match(stderr, message);
    assert.doesNotMatch(stdout + stderr, /\n\s+at |hunter2/);
  }
  assert.deepEqual(readdirSync(folder), []);
  assert.match(run(['--help']).stdout, /backup FILE[^]*--origin/);
});

test('a file: address makes the private file that it names, and no other', async (t) => {
  const cwd = newFolder();
  const other = await listening(
    spawn(process.execPath, [CLI, 'serve', '--port', '0', '--database', 'file:a.db'], { cwd }),
  );
  t.after(() => other.stop());
  assert.deepEqual(
    readdirSync(cwd).filter((name) => !name.startsWith('a.db-')),
    ['a.db'],
  );
  for (const name of ['a.db', 'a.db-wal']) assert.equal(statSync(join(cwd, name)).mode & 0o077, 0);
});

test('PORT and DATABASE_URL stand in for the flags', async () => {
  const env = { ...process.env, PORT: '0', DATABASE_URL: newFile() };
  const other = await listening(spawn(process.execPath, [CLI, 'serve'], { env }));
  assert.equal(await other.stop(), 0);
  assert.notEqual(other.port, 8080);
  assert.match(readFileSync(env.DATABASE_URL, 'latin1'), /^SQLite/);
});

test('it serves health, metrics and the scripts, and no other file', async () => {
  const get = (path, headers) => fetch(server.url + path, { headers });
  assert.equal((await get('/healthz')).status, 200);
  const script = await get('/domino-table.js');
  assert.equal(
    await script.text(),
    readFileSync(new URL('../../dist/browser/domino-table.js', import.meta.url), 'utf8'),
  );
  assert.equal(script.headers.get('access-control-allow-origin'), '*');
  assert.equal((await get('/domino-table.js', { 'if-none-match': script.headers.get('etag') })).status, 304);
  for (const path of ['/..%2Fserver/cli.js', '/rooms.db', '/chunks', '/%'])
    assert.equal((await get(path)).status, 404);

  const [ana] = await seated(server, 'forty-two', 1);
  const { connections, open_rooms: rooms, rooms_opened_total: opened } = await metricsOf(server);
  assert.deepEqual([connections, rooms, opened], [1, 1, 1]);
  const find = (code) => post(server, { type: 'find', code });
  const { answer } = await find([...ana.room.code.toLowerCase()].join(' '));
  assert.deepEqual([answer.code, answer.ruleset], [ana.room.code, 'forty-two']);
  assert.equal((await find('<b>')).code, 'no-room');
  assert.equal((await find('B'.repeat(20_000))).code, 'too-large');
  ana.close();
});

test('without --metrics, nobody is served the metrics', async (t) => {
  const closed = await startServer({ base: [] });
  t.after(() => closed.stop());
  for (const headers of [{}, { 'x-forwarded-for': '192.0.2.1' }]) {
    const response = await fetch(`${closed.url}/metrics`, { headers });
    assert.equal(response.status, 404);
    assert.match(await response.text(), /^Metrics are served only with --metrics/);
  }
});

test('an idle connection is left for the proxy to close', async () => {
  const { headers } = await fetch(`${server.url}/healthz`);
  assert.deepEqual([headers.get('connection'), headers.get('keep-alive')], ['keep-alive', null]);
});

test('the server loads neither Lit nor an element, to serve its page or to hold a room', async () => {
  const server = await startServer({ node: ['--import', new URL('modules.js', import.meta.url).href] });
  assert.equal((await fetch(`${server.url}/?game=all-fives`)).status, 200);
  const ana = await createRoom(server.url, { ruleset: 'shut-the-box', name: 'Ana' });
  await ana.start();
  await ana.play({ type: 'roll' });
  ana.close();
  await server.stop();
  const loaded = server.log.match(/(?<=^loaded ).*\/(dist|node_modules)\/.*/gm);
  assert.ok(loaded.some((url) => url.endsWith('/dominoes/manifest.js')));
  assert.deepEqual(
    loaded.filter((url) => /node_modules.@?lit|dist\/.*\b(table|page|features)\//.test(url)),
    [],
  );
});
