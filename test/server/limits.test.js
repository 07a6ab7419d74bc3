import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { closeAll, mover, rulesOf, seated, started, startServer, until, Wire } from './helpers.js';

async function serverFor(t, given) {
  const server = await startServer(given);
  t.after(() => server.stop());
  return server;
}

const creating = (name = 'Ana') => ({
  type: 'create',
  ruleset: 'dominoes',
  rules: rulesOf(),
  person: { name },
});
/** As a proxy on this machine would pass it on. The addresses are of the range that is kept for examples. */
const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const isRefused = ({ socket }) =>
  new Promise((resolve) =>
    socket.on('connect', () => resolve(false)).on('connect_error', () => resolve(true)),
  );
/** Not by `fetch`, which sets `Host` itself. */
const admission = async ({ url }, headers) =>
  json((await once(get(`${url}/admission`, { headers, agent: false }), 'response'))[0]);

async function opens(server, given) {
  const wire = new Wire(server, given);
  const outcome = await wire.enter(creating());
  wire.close();
  return outcome === 'ok';
}

test('size and rate', async (t) => {
  const server = await serverFor(t, { limits: { 'requests-per-second': 2 } });
  const [ana] = await seated(server, 'dominoes', 1);
  assert.equal(await ana.outcome({ type: 'stand', filler: 'x'.repeat(4096) }), 'too-large');
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => ana.outcome({ type: 'return' })));
  assert.deepEqual([outcomes[0], outcomes[19]], ['ok', 'too-fast']);
  await until(async () => (await ana.outcome({ type: 'return' })) === 'ok');
  ana.socket.emit('ask', 'x'.repeat(100_000));
  await once(ana.socket, 'disconnect');

  const [ben] = await seated(server, 'dominoes', 1);
  const said = await Promise.all(
    Array.from({ length: 5 }, () => ben.outcome({ type: 'say', phrase: 'hello' })),
  );
  assert.deepEqual(said.sort(), ['ok', 'ok', 'ok', 'ok', 'too-fast']);
  ben.close();
});

test('rooms, in all and by address, and wrong codes', async (t) => {
  const server = await serverFor(t, {
    limits: { rooms: 2, 'rooms-per-address': 1, 'misses-per-address': 2 },
  });
  const wires = ['192.0.2.1', '192.0.2.1', '192.0.2.2', '192.0.2.3'].map(
    (address) => new Wire(server, from(address)),
  );
  const outcomes = [];
  for (const wire of wires) outcomes.push(await wire.enter(creating()));
  assert.deepEqual(outcomes, ['ok', 'too-many-rooms', 'ok', 'too-many-rooms']);

  const guesses = [];
  for (const code of ['BBBBBBBBBB', 'nonsense', wires[0].room.code])
    guesses.push(await wires[1].enter({ type: 'enter', code }));
  assert.deepEqual(guesses, ['no-room', 'no-room', 'too-fast']);
  assert.equal(await wires[3].enter({ type: 'enter', code: wires[0].room.code }), 'ok');
  closeAll(wires);
});

test('a proxy on this machine that names nobody is limited as one address, and the log says so', async (t) => {
  const server = await serverFor(t, { base: [], limits: { 'rooms-per-address': 1 } });
  assert.deepEqual([await opens(server), await opens(server), await opens(server)], [true, false, false]);
  assert.ok(await opens(server, from('192.0.2.1')));
  await server.stop();
  assert.equal(server.log.match(/address-shared.*X-Forwarded-For.*--exempt/g).length, 1);
});

test('--proxy and --exempt decide who is counted', async (t) => {
  const server = await serverFor(t, {
    base: ['--proxy', '198.51.100.0/24', '--exempt', '203.0.113.9, 127.0.0.1'],
    limits: { 'rooms-per-address': 1 },
  });
  for (const [header, expected] of [
    ['192.0.2.1:50001, 198.51.100.1', true],
    ['192.0.2.2:50001, 198.51.100.1', true],
    ['192.0.2.1:50002, 198.51.100.2', false],
    ['203.0.113.9, 192.0.2.1', false],
    ['203.0.113.9', true],
    ['203.0.113.9', true],
    ['', true],
    ['', true],
  ])
    assert.equal(await opens(server, from(header)), expected, header);
});

test('connections: in all, by address and by room, where a player always gets in', async (t) => {
  const server = await serverFor(t, {
    limits: { connections: 4, 'connections-per-address': 1, 'connections-per-room': 1 },
  });
  const [ana] = await seated(server, 'dominoes', 1);
  const wayIn = { type: 'enter', code: ana.room.code };
  const watcher = new Wire(server, from('2001:db8::1'));
  assert.equal(await watcher.enter(wayIn), 'too-many-connections');
  assert.ok(await isRefused(new Wire(server, from('2001:db8:0:0:ffff::2'))));
  const tab = new Wire(server, { token: ana.token });
  assert.equal(await tab.enter(wayIn), 'ok');
  const last = new Wire(server);
  assert.deepEqual([await isRefused(last), await isRefused(new Wire(server))], [false, true]);
  assert.equal((await admission(server)).code, 'too-many-connections');
  closeAll(ana, watcher, tab, last);
  await until(async () => (await admission(server)).ok);
});

test('a game’s length, and changes of seat', async (t) => {
  const server = await serverFor(t, { limits: { moves: 4, 'seat-changes': 5 } });
  const wires = await started(server, 'dice-cards', 2);
  const outcomes = [];
  while (wires[0].update && outcomes.at(-1) !== 'too-long') {
    const wire = await mover(wires);
    outcomes.push(await wire.outcome(wire.moveOf()));
  }
  await until(() => wires[1].room.ended === 'too-long');
  assert.equal(outcomes.at(-1), 'too-long');
  const changes = [];
  for (const name of 'abcdef') changes.push(await wires[0].outcome({ type: 'sit', person: { name } }));
  assert.deepEqual(changes.slice(4), ['ok', 'too-long']);
  assert.equal(await wires[0].outcome({ type: 'start' }), 'ok');
  closeAll(wires);
});

test('only the server’s own pages and those of --origin may connect', async (t) => {
  const server = await serverFor(t, { args: ['--origin', 'https://club.example/dominoes/'] });
  for (const [origin, expected] of [
    [server.url, false],
    ['https://club.example', false],
    ['http://club.example', true],
    ['https://club.example.org', true],
    ['null', true],
  ]) {
    const wire = new Wire(server, { headers: { origin } });
    assert.equal(await isRefused(wire), expected, origin);
    wire.close();
  }
  assert.match(
    (await admission(server, { origin: 'https://other.example' })).detail,
    /--origin https:..other.example/,
  );
});

test('behind a proxy that changes Host, the server’s own page gets in or is told the cause', async (t) => {
  const server = await serverFor(t, { args: ['--origin', 'https://named.example'] });
  const origin = 'https://games.example';
  for (const [headers, expected] of [
    [{}, true],
    [{ host: 'Games.example:443' }, false],
    [{ host: 'games.example:8443' }, true],
    [{ 'x-forwarded-host': 'games.example, inner.example' }, false],
    [{ 'x-forwarded-host': 'other.example' }, true],
  ]) {
    const wire = new Wire(server, { headers: { origin, ...headers } });
    assert.equal(await isRefused(wire), expected, JSON.stringify(headers));
    wire.close();
    const { code, detail } = await admission(server, { referer: `${origin}/?game=draw`, ...headers });
    assert.equal(code, expected ? 'origin' : undefined);
    if (expected) assert.match(detail, /proxy changes the Host header.*--origin https:..games.example$/);
  }
  assert.ok((await admission(server, { referer: 'https://named.example/' })).ok);
  assert.doesNotMatch((await admission(server, { origin, referer: `${origin}/` })).detail, /proxy/);
  await server.stop();
  assert.equal(server.log.match(/host-changed/g).length, 1);
});

test('a name is text of 1 to 60 characters', async (t) => {
  const [ana] = await seated(await serverFor(t), 'dominoes', 1);
  const rename = (name) => ana.outcome({ type: 'sit', person: { name } });
  for (const name of ['', ' \u200b ', 'x'.repeat(61), 7, 'you']) assert.equal(await rename(name), 'bad-name');
  for (const [given, kept] of [
    ['<b>Zoë</b>'],
    ['bot:hard'],
    ["'); DROP TABLE x; --"],
    ['李 🁣'],
    [' A\n\0B\u202e', 'A B'],
  ]) {
    await rename(given);
    assert.equal(ana.room.seats[0].name, kept ?? given);
    assert.equal(ana.room.seats[0].bot, undefined);
  }
  ana.close();
});
