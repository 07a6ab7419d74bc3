/** Players, their games, and games over days, on any store. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createPlayer, joinRoom, signIn } from 'pipworks/client';
import {
  closeAll,
  entering,
  post,
  seated,
  serverFor,
  started,
  startServer,
  until,
  playOut,
} from './helpers.js';
import { DAY_MS, dumpOf, gameOf, passTime, playOn, waitedFor } from './player-helpers.js';
import { runs } from '../matrix.js';
import { logOf, schema1, serversOn } from './stores.js';

const named = ({ url }, ...names) => Promise.all(names.map((name) => createPlayer(url, { name })));
const homeOf = async (server, { secret }) => (await post(server, { type: 'home', secret })).answer;

export function testPlayers(kind) {
  let shared;
  /** Most of these need only players of their own. */
  const sharedServers = async () => {
    const database = await kind.create();
    const servers = await Promise.all(
      Array.from({ length: kind.processes }, () => startServer({ database })),
    );
    return { database, servers, server: servers[0], other: servers.at(-1) };
  };
  test.before(async () => (shared = await sharedServers()));
  test.after(() => Promise.all(shared.servers.map((server) => server.stop('SIGKILL'))));

  test('a link code works once and for minutes, a recovery key until the next, and only hashes are kept', async () => {
    const { database, server, other } = shared;
    const [ana] = await named(server, 'Ana');
    const code = await ana.linkCode();
    const key = await ana.recoveryKey();
    const held = await dumpOf(kind, database);
    const typed = ` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();
    const tries = await Promise.allSettled(
      [server, other, other].map(({ url }) => signIn(url, { code: typed })),
    );
    assert.deepEqual(
      tries.map(({ value, reason }) => value?.id ?? reason.code).sort(),
      [ana.id, 'bad-code', 'bad-code'].sort(),
    );
    const { secret } = tries.find(({ value }) => value).value;
    assert.notEqual(secret, ana.secret);
    assert.equal((await signIn(other.url, { secret })).name, 'Ana');
    for (const text of [ana.secret, code, key, key.replaceAll('-', '')]) assert.ok(!held.includes(text));

    const old = await ana.linkCode();
    await kind.query(
      database,
      `UPDATE pipworks_players SET link_until = link_until - 600000 WHERE id = '${ana.id}'`,
    );
    await assert.rejects(signIn(server.url, { code: old }), { code: 'bad-code' });
    for (const { url } of [server, other]) assert.equal((await signIn(url, { code: key })).id, ana.id);
    await ana.recoveryKey();
    await assert.rejects(signIn(server.url, { code: key }), { code: 'bad-code' });
    assert.deepEqual(
      (await ana.devices()).map(({ isThis }) => isThis),
      [true, false, false, false],
    );
  });

  test('whatever a call holds, it is answered or refused, and the server does not fail', async () => {
    const { server } = shared;
    const [{ secret }] = await named(server, 'Ana');
    const types =
      'create link find rename games export record recall ask removeDevice adopt merge subscribe home'.split(
        ' ',
      );
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\0', '%', 'a'.repeat(32), "'; --"));
    const any = fc.oneof({ arbitrary: text, weight: 4 }, { arbitrary: fc.jsonValue(), weight: 1 });
    const call = fc.record({
      type: fc.constantFrom(...types),
      secret: fc.constantFrom(secret, secret, 'b'.repeat(32)),
      ...Object.fromEntries(
        ['code', 'device', 'game', 'before', 'other', 'question', 'subscription'].map((name) => [name, any]),
      ),
      person: fc.record({ name: any }),
      seats: fc.array(fc.record({ token: fc.constant('c'.repeat(32)), code: any }), { maxLength: 2 }),
    });
    const isAnswered = async (given) => assert.notEqual((await post(server, given)).code, 'unavailable');
    await fc.assert(fc.asyncProperty(call, isAnswered), { seed: 32, numRuns: runs(1000) });
  });

  test('a seat is the player’s on every device, until that device is removed', async () => {
    const { server, other } = shared;
    const [ana, ben] = await named(server, 'Ana', 'Ben');
    const rooms = await gameOf(server, [ana, ben]);
    await waitedFor(rooms);
    const phone = await signIn(other.url, { code: await ben.linkCode(), device: 'Phone' });
    const onPhone = await joinRoom(other.url, rooms[0].code, { player: phone });
    assert.deepEqual([onPhone.seat, onPhone.view, onPhone.token], [1, rooms[1].view, undefined]);

    const { id } = (await ben.devices()).find(({ label }) => label === 'Phone');
    await ana.removeDevice(id);
    assert.equal((await phone.games()).length, 1);
    await ben.removeDevice(id);
    await until(() => onPhone.error);
    assert.deepEqual([onPhone.error.code, rooms[1].error], ['bad-secret', undefined]);
    await assert.rejects(phone.games(), { code: 'bad-secret' });
    closeAll(rooms);
  });

  test('games are listed newest first and in pages, with whose turn it is, and add up to a record', async () => {
    const { servers, server } = shared;
    const [ana, ben, cy] = await named(server, 'Ana', 'Ben', 'Cy');
    const ends = [];
    for (const [players, options] of [
      [[ana, ben], { rounds: 1 }],
      [[ben, ana], { rounds: 1, variant: 'block' }],
      [[ana, ben, cy], { rounds: 1, teams: true, players: 4 }],
    ]) {
      const rooms = await gameOf(servers, players, { options });
      await playOn(rooms);
      ends.unshift(rooms[players.indexOf(ana)].view);
      closeAll(rooms);
    }
    const rooms = await gameOf(servers, [ana, ben]);
    const { seat, view } = await waitedFor(rooms);
    const [now, ...over] = await ana.games();
    assert.deepEqual(
      [now.code, 'endedAt' in now, now.hand, now.scores],
      [rooms[0].code, false, rooms[0].view.hand, view.scores],
    );
    assert.deepEqual([now.yourTurn, (await ben.games())[0].yourTurn], [seat === 0, seat === 1]);
    assert.deepEqual(now.seats, [{ name: 'Ana' }, { name: 'Ben' }]);
    const told = ({ seat, scores, winners, options }) => ({ seat, scores, winners, options });
    assert.deepEqual(over.map(told), ends.map(told));
    for (const { startedAt, endedAt, yourTurn } of over)
      assert.ok(startedAt <= endedAt && new Date(endedAt).toISOString() === endedAt && !yourTurn);
    assert.deepEqual(await ana.games({ before: now.id, limit: 2 }), over.slice(0, 2));
    assert.deepEqual(await ana.games({ before: over.at(-1).id }), []);

    const count = (outcome) =>
      ends.filter(
        ({ seat, winners, scores }) => winners.length < scores.length && winners.includes(seat) === outcome,
      ).length;
    const { totals, rivals } = await homeOf(server, ana);
    assert.deepEqual(totals, { games: 3, wins: count(true) });
    assert.deepEqual(rivals, [
      { name: 'Ben', games: 3, wins: count(true), losses: count(false), together: 0 },
      { name: 'Cy', games: 1, wins: 0, losses: 0, together: 1 },
    ]);
    await assert.rejects(ana.record(now.id), { code: 'not-allowed' });
    await assert.rejects(cy.record(over[1].id), { code: 'no-game' });
    const data = await ana.data();
    assert.deepEqual(
      data.games.map(({ id, record }) => [id, !!record]),
      [now, ...over].map(({ id }) => [id, id !== now.id]),
    );
    closeAll(rooms);
  });

  test('a forgotten player leaves no name or id behind, and the others keep their games and play on', async () => {
    const { database, servers, server, other } = shared;
    const [zoe, ben] = await named(server, 'Zoë Unique', 'Ben');
    const finished = await gameOf(servers, [zoe, ben]);
    await playOn(finished);
    const going = await gameOf(servers, [zoe, ben], { pace: 'days' });
    const alone = await gameOf(server, [zoe]);
    const [host] = await seated(other, 'dominoes', 1);
    const waiting = await joinRoom(server.url, host.room.code, { player: zoe });
    const before = await ben.games();
    await zoe.forget();

    await assert.rejects(signIn(other.url, { secret: zoe.secret }), { code: 'bad-secret' });
    await until(() => going[0].error);
    assert.doesNotMatch(await dumpOf(kind, database), new RegExp(`Unique|${zoe.id}`));
    assert.equal((await logOf(kind, database, alone[0].code)).at(-1).why, 'given-up');
    const after = await ben.games();
    assert.deepEqual(after[1], { ...before[1], seats: [{ name: '?' }, { name: 'Ben' }] });
    assert.deepEqual((await ben.record(after[1].id)).seats, after[1].seats);
    assert.deepEqual((await homeOf(other, ben)).rivals, []);
    await playOn([going[1]]);
    assert.ok((await ben.games())[0].endedAt);
    closeAll(finished, going, alone, host, waiting);
  });

  test('a seat that was taken with only a name joins a player’s games, and its token still works', async (t) => {
    const database = await kind.create();
    await kind.query(database, schema1('rooms.sql') + schema1('more-rooms.sql'));
    await kind.query(database, `UPDATE pipworks_entries SET at = ${Date.now() - DAY_MS} + idx`);
    const server = await serverFor(t, { database });
    await until(async () => !(await kind.query(database, 'SELECT * FROM pipworks_unread_games')).length);
    const [ana, eve] = await named(server, 'Ana', 'Eve');
    const old = JSON.parse(schema1('seats.json'));
    const { lobby } = JSON.parse(schema1('more-seats.json'));
    const wires = await started(server, 'dominoes', 1, { rounds: 1 });
    await playOut(wires);
    const seats = [...old.map(({ seats: [{ token }] }) => ({ token })), lobby, { token: wires[0].token }];
    for (const { secret } of [ana, eve]) assert.ok((await post(server, { type: 'adopt', secret, seats })).ok);

    const codes = (games) => [...new Set(games.map(({ code }) => code))].sort();
    assert.deepEqual(codes(await ana.games()), codes([...old, wires[0].room]));
    assert.deepEqual([await eve.games(), codes((await homeOf(server, ana)).lobbies)], [[], [lobby.code]]);
    const [
      {
        code,
        seats: [{ token }],
      },
    ] = old;
    const [byToken, asPlayer] = [
      await entering(server, code, token),
      await joinRoom(server.url, code, { player: ana }),
    ];
    assert.deepEqual([byToken.room.seat, asPlayer.seat], [0, 0]);

    await post(server, { type: 'merge', secret: eve.secret, other: ana.secret });
    assert.deepEqual(
      [(await signIn(server.url, { secret: ana.secret })).id, (await eve.games()).length > old.length],
      [eve.id, true],
    );
    closeAll(wires, byToken, asPlayer);
  });

  test('over days, bots and new rounds go on with nobody connected, and nobody can hand a seat to a bot', async () => {
    const { database, server } = shared;
    const [ana, ben] = await named(server, 'Ana', 'Ben');
    const rooms = await gameOf(server, [ana, ben], {
      pace: 'days',
      options: { players: 3, rounds: 2, variant: 'block' },
    });
    const { code } = rooms[0];
    closeAll(rooms);
    for (;;) {
      const lists = await until(async () => {
        const games = [(await ana.games())[0], (await ben.games())[0]];
        return games.some(({ yourTurn, endedAt }) => yourTurn || endedAt) && games;
      });
      if (lists.some(({ endedAt }) => endedAt)) break;
      const seat = lists.findIndex(({ yourTurn }) => yourTurn);
      assert.ok(Math.abs(Date.parse(lists[seat].dueAt) - Date.now() - 3 * DAY_MS) < 60_000);
      const wire = await entering(server, code, undefined, { secret: [ana, ben][seat].secret });
      assert.equal(await wire.outcome({ type: 'cover', seat: 1 - seat }), 'not-allowed');
      const moved = wire.outcome(wire.moveOf());
      assert.equal(await moved, 'ok');
      wire.close();
    }
    const moves = (await logOf(kind, database, code)).filter(({ type }) => type === 'move');
    assert.equal(moves.find(({ move }) => move.type === 'continue').by, 'forced');
    assert.ok(moves.some(({ by }) => by === 'bot'));
  });

  test('a deadline outlasts a restart and fires once, and the player who comes back is shown each sum', async (t) => {
    const first = await serverFor(t, { database: await kind.create() });
    const { database } = first;
    const players = await named(first, 'Ana', 'Ben');
    const rooms = await gameOf(first, players, { pace: 'days', options: { rounds: 9, variant: 'block' } });
    const { seat: late, code } = await waitedFor(rooms);
    closeAll(rooms);
    await first.stop('SIGKILL');
    const covers = async () =>
      (await logOf(kind, database, code)).filter(({ seating }) =>
        seating?.seats.some((occupant) => occupant?.isCovered),
      );

    await passTime(kind, database, 3 * DAY_MS - 3_600_000);
    const early = await serverFor(t, { database });
    const watcher = await entering(early, code);
    assert.deepEqual([Math.round(watcher.room.dueIn / 600_000), await covers()], [6, []]);
    await early.stop('SIGKILL');
    await passTime(kind, database, 3_600_000);
    const { servers } = await serversOn(kind, t, { database });
    const waiting = await signIn(servers[0].url, { secret: players[1 - late].secret });
    await until(async () => (await waiting.games())[0].yourTurn);
    assert.deepEqual(
      (await covers()).map(({ seating }) => seating.seats[late].isCovered),
      [true],
    );
    // Nobody is kept waiting by the last who is left.
    assert.equal((await waiting.games())[0].dueAt, undefined);

    const room = await joinRoom(servers[0].url, code, { player: waiting });
    await playOn([room], ({ view }) => view.round >= 3 && view.phase !== 'scored');
    const back = await entering(servers.at(-1), code, undefined, { secret: players[late].secret, seen: 0 });
    const { missed, update } = back;
    assert.deepEqual(
      missed.filter(({ view }) => view.phase === 'scored').map(({ view }) => view.round),
      Array.from({ length: room.view.round - 1 }, (_, round) => round + 1),
    );
    assert.deepEqual([missed[0].cause.type, back.room.seats[late].isCovered], ['start', false]);
    for (const { view } of missed)
      assert.ok(view.seat === late && (view.phase === 'scored' || view.hands === null));
    const again = await entering(servers[0], code, undefined, {
      secret: players[late].secret,
      seen: update.version,
    });
    assert.ok((again.missed ?? []).every(({ version }) => version >= update.version));
    closeAll(watcher, room, back, again);
  });
}
