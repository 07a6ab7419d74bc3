/** What every store keeps, and for how long. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hashOf } from '../../dist/server/secrets.js';
import { MIGRATIONS } from '../../dist/server/stores/schema.js';
import {
  closeAll,
  entering,
  metricsOf,
  mover,
  playOut,
  seated,
  serverFor,
  started,
  startServer,
  until,
  visiting,
} from './helpers.js';
import { gamesOf, logOf, schema1, serversOn } from './stores.js';

const DAY_MS = 86_400_000;

export function testKeeping(kind, open) {
  const count = async (database, table) =>
    Number((await kind.query(database, `SELECT count(*) AS n FROM pipworks_${table}`))[0].n);

  async function ofSchema1() {
    const database = await kind.create();
    await kind.query(database, schema1('rooms.sql') + schema1('more-rooms.sql'));
    return database;
  }

  test('every game of a room is kept, with its moves, times, seats and result', async (t) => {
    const { database, servers } = await serversOn(kind, t);
    const since = Date.now();
    const [ana] = await started(servers, 'dominoes', 1, { rounds: 1 });
    const { code } = ana.room;
    await playOut([ana]);
    const { scores, winners } = ana.view;
    const log = await logOf(kind, database, code);
    await ana.ask({ type: 'start' });
    await ana.ask({ type: 'end' });
    await ana.ask({ type: 'start' });

    assert.deepEqual((await logOf(kind, database, code)).slice(0, log.length), log);
    const games = await gamesOf(kind, database, code);
    assert.deepEqual(
      games.map(({ result }) => result),
      [{ scores, winners }, { scores: [0, 0], winners: [], why: 'given-up' }, null],
    );
    assert.equal(new Set(games.map(({ id }) => id)).size, 3);
    for (const { holders } of games) assert.deepEqual(holders, [hashOf(ana.token), null]);
    const times = [since, ...games.flatMap(({ startedAt, endedAt }) => [startedAt, endedAt ?? Date.now()])];
    assert.deepEqual(times.toSorted(), times);

    await mover([ana]);
    await Promise.all(servers.map((server) => server.stop()));
    const back = await entering(await serverFor(t, { database }), code, ana.token);
    assert.deepEqual(back.view, ana.view);
    closeAll(ana, back);
  });

  test('after years only a lobby has gone, until the operator sets idle-days', async (t) => {
    const first = await serverFor(t, { database: await kind.create() });
    const { database } = first;
    const [lobby] = await seated(first, 'dominoes', 1);
    const wires = await started(first, 'dominoes', 2);
    await mover(wires);
    await first.stop();
    await kind.query(database, `UPDATE pipworks_entries SET at = at - ${1000 * DAY_MS}`);

    const later = await serverFor(t, { database });
    await until(() => later.log.includes('lobbies-expired'));
    const [gone, back] = [
      await entering(later, lobby.room.code),
      await entering(later, wires[0].room.code, wires[0].token),
    ];
    assert.deepEqual([gone.entry.code, back.view], ['no-room', wires[0].view]);
    await later.stop();

    const strict = await serverFor(t, { database, limits: { 'idle-days': 999 } });
    const late = await entering(strict, wires[0].room.code);
    assert.equal(late.entry.code, 'no-room');
    await until(() => strict.log.includes('rooms-expired'));
    for (const table of ['rooms', 'entries', 'games', 'seats']) assert.equal(await count(database, table), 0);
    closeAll(lobby, wires, gone, back, late);
  });

  test('lobbies that were left give way, the oldest first, and games take up no place', async (t) => {
    const server = await serverFor(t, { database: await kind.create(), limits: { rooms: 3 } });
    const wires = await started(server, 'dominoes', 1);
    for (let lobby = 0; lobby < 3; lobby++) wires.push(...(await seated(server, 'dominoes', 1)));
    await assert.rejects(seated(server, 'dominoes', 1), /too-many-rooms/);
    const watcher = await entering(server, wires[1].room.code);
    closeAll(wires[0], wires[2], wires[3]);
    await until(async () => (await metricsOf(server)).connections === 2);
    const [newcomer] = await seated(server, 'dominoes', 1);
    const kept = await Promise.all(wires.map(({ room }) => logOf(kind, server.database, room.code)));
    assert.deepEqual(
      kept.map(({ length }) => length > 0),
      [true, true, false, true],
    );
    closeAll(wires, watcher, newcomer);
  });

  test('a database of schema 1 opens whole, and its games join the list', async (t) => {
    const database = await ofSchema1();
    // Its rooms are as of yesterday, whatever the date.
    await kind.query(database, `UPDATE pipworks_entries SET at = ${Date.now() - DAY_MS} + idx`);
    const before = await count(database, 'entries');
    const { servers } = await serversOn(kind, t, { database });
    const [server] = servers;
    await until(async () => !(await count(database, 'unread_games')));
    assert.deepEqual([await count(database, 'entries'), await count(database, 'games')], [before, 7]);

    const { lobby, givenUp } = JSON.parse(schema1('more-seats.json'));
    const [{ result }] = await gamesOf(kind, database, givenUp.code);
    assert.deepEqual(result, { scores: givenUp.scores, winners: [], why: 'given-up' });
    const host = await entering(server, lobby.code, lobby.token);
    assert.deepEqual([host.room.seat, await host.outcome({ type: 'start' })], [0, 'ok']);
    host.close();

    for (const { code, seats } of JSON.parse(schema1('seats.json'))) {
      const wires = [];
      for (const { token } of seats) wires.push(await entering(server, code, token));
      // A view may gain fields.
      for (const [seat, { view }] of seats.entries())
        for (const key in view) assert.deepEqual(wires[seat].view[key], view[key], key);
      await playOut(wires);
      const [game] = await gamesOf(kind, database, code);
      assert.deepEqual(game.result, { scores: wires[0].view.scores, winners: wires[0].view.winners });
      assert.deepEqual(
        game.holders.filter(Boolean),
        seats.map(({ token }) => hashOf(token)),
      );
      closeAll(wires);
    }
  });

  test('a standing table of schema 1 goes to the first site that asks, and its players find it from any', async (t) => {
    const server = await serverFor(t, { database: await ofSchema1(), args: ['--origin', '*'] });
    const [ana, ben] = JSON.parse(schema1('more-seats.json')).standing;
    const wires = [
      await visiting(server, 'Friday', { origin: 'https://club.example' }),
      await visiting(server, 'Friday', { origin: 'https://other.example' }),
      await visiting(server, 'friday', { origin: 'https://club.example', token: ana.token }),
      await visiting(server, 'Friday', { origin: 'https://other.example', token: ben.token }),
    ];
    assert.deepEqual(
      wires.map(({ view }) => view?.hand),
      [[], undefined, ana.hand, ben.hand],
    );
    closeAll(wires);
  });

  test('a room that is deleted while it is read is whole or gone, and one without entries is still there', async () => {
    const database = await kind.create();
    const store = await open(database, MIGRATIONS);
    const first = { index: 0, at: 1, text: '{}' };
    for (let round = 0; round < 20; round++) {
      await store.logs.create('ROOM', first);
      const [, ...found] = await Promise.all([
        store.logs.deleteLobby('ROOM'),
        store.logs.readLatest('ROOM'),
        store.logs.readLatest('ROOM'),
      ]);
      for (const latest of found.filter(Boolean)) assert.deepEqual(latest, { from: 0, rows: [first] });
      assert.equal(await store.logs.readLatest('ROOM'), undefined);
    }
    await store.logs.create('ROOM', first);
    await store.close();
    await kind.query(database, 'DELETE FROM pipworks_entries');
    const again = await open(database, MIGRATIONS);
    assert.deepEqual(await again.logs.readLatest('ROOM'), { from: 0, rows: [] });
    await again.close();
  });

  test('a migration keeps the rooms, one that fails changes nothing, and a newer schema is refused', async () => {
    const database = await ofSchema1();
    const before = await count(database, 'entries');
    const step = (db) => db.schema.alterTable('pipworks_rooms').addColumn('note', 'text').execute();
    await assert.rejects(open(database, [...MIGRATIONS, step, step]));
    assert.equal(await count(database, 'schema'), 1);
    await (await open(database, [...MIGRATIONS, step])).close();
    await assert.rejects(startServer({ database }), /from a newer pipworks.*Nothing was changed/);
    assert.equal(await count(database, 'entries'), before);
  });
}
