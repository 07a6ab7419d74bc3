import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { CLI, listening, metricsOf, newFile, seated, startServer } from './helpers.js';

const server = await startServer();
after(() => server.stop());

const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', timeout: 30_000 });

test('a wrong command says what is wrong, with no stack and no password', () => {
  for (const [args, message] of [
    [['sevre'], /The command is "serve"/],
    [['serve', '--prot', '1'], /--prot/],
    [['serve', '--port', 'eighty'], /whole number/],
    [['serve', '--origin', 'ftp://club.example'], /such as https/],
    [['serve', '--limit', 'room=1'], /the limits are/],
    [['serve', '--database', `${newFile()}/no/rooms.db`], /Cannot open/],
    [['serve', '--database', 'mysql://ana:hunter2@127.0.0.1/x'], /postgres:/],
    [['serve', '--database', newFile(), '--port', String(server.port)], /is in use/],
  ]) {
    const { status, stderr } = run(...args);
    assert.ok(status > 0);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at |hunter2/);
  }
  assert.match(run('--help').stdout, /--origin/);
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
  const join = (code) =>
    fetch(server.url, { method: 'POST', body: new URLSearchParams({ code }), redirect: 'manual' });
  const typed = [...ana.room.code.toLowerCase()].join(' ');
  assert.equal((await join(typed)).headers.get('location'), `?game=texas-42#pipworks-room=${ana.room.code}`);
  assert.equal((await join('<b>')).status, 404);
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
