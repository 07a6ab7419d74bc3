/** The server is killed in the middle of each kind of write that players make. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { joinRoom, signIn } from 'pipworks/client';
import { closeAll, newFile, newToken, post, seated, startServer, until } from './helpers.js';
import { DAY_MS, dumpOf, passTime, playOn, waitedFor } from './player-helpers.js';
import { startPushService } from './push-service.js';
import { sample } from '../matrix.js';
import { logOf } from './stores.js';

const KILLER = new URL('killer.js', import.meta.url).href;

/** The server dies before a write is committed, or before it is answered. In CI, `turn` gives each store one of the two. */
export function testCrashes(kind, turn) {
  const moments = sample([false, true], turn);
  test('a kill in the middle of any of a player’s writes loses nothing, and does nothing twice', async (t) => {
    const service = await startPushService();
    const KILL_AT = newFile();
    const given = {
      database: await kind.create(),
      node: ['--import', KILLER],
      args: ['--push-service', service.origin],
      env: { KILL_AT },
    };
    const { database } = given;
    let server = await startServer(given);
    const { url, port } = server;
    t.after(() => Promise.all([server.stop('SIGKILL'), service.close()]));

    /** `act` is called once, and has to come through by itself. `whileDown` is called after each death. */
    async function through(pattern, act, whileDown) {
      let result;
      for (const [place, isCommitted] of moments.entries()) {
        writeFileSync(`${KILL_AT}.new`, JSON.stringify({ pattern, isCommitted }));
        renameSync(`${KILL_AT}.new`, KILL_AT);
        if (place) server = await startServer({ ...given, port });
        const death = once(server.child, 'close');
        result ??= act();
        await death;
        await whileDown?.();
      }
      server = await startServer({ ...given, port });
      return result;
    }
    const calling = (call) => async () => {
      const reply = await until(() => post({ url }, call).catch(() => undefined));
      assert.ok(reply.ok, reply.code);
      return reply.answer;
    };
    const count = async (table) => (await kind.query(database, `SELECT * FROM pipworks_${table}`)).length;
    const [secret, phone, bens, spare] = [1, 2, 3, 4].map(newToken);
    const creating = (key, name) => calling({ type: 'create', secret: key, person: { name }, device: name });

    await through('insert into "pipworks_players"', creating(secret, 'Ana'));
    assert.deepEqual([await count('players'), await count('devices')], [1, 1]);
    await through('set "name"', calling({ type: 'rename', secret, person: { name: 'Ana Unique' } }));
    const key = await through('set "recovery_key"', calling({ type: 'recoveryKey', secret }));
    const ana = await signIn(url, { code: key });
    const code = await through('set "link_code"', calling({ type: 'linkCode', secret }));
    await through('set "link_code"', calling({ type: 'link', secret: phone, code, device: 'Phone' }));
    const device = (await ana.devices()).filter(({ label }) => label === 'Phone').map(({ id }) => id);
    assert.deepEqual([ana.name, device.length], ['Ana Unique', 1]);
    await through(
      'delete from "pipworks_devices"',
      calling({ type: 'removeDevice', secret, device: device[0] }),
    );
    assert.equal(await count('devices'), 2);

    const [host] = await seated(server, 'dice-cards', 1, { rounds: 1 }, { pace: 'days' });
    const room = host.room.code;
    host.close();
    await creating(spare, 'Spare')();
    await through(
      'insert into "pipworks_sittings"',
      calling({ type: 'adopt', secret: spare, seats: [{ token: host.token, code: room }] }),
    );
    await through('update "pipworks_sittings"', calling({ type: 'merge', secret, other: spare }));
    await creating(bens, 'Ben')();
    const rooms = [await joinRoom(url, room, { player: ana })];
    rooms.push(
      await through('insert into "pipworks_sittings"', () =>
        joinRoom(url, room, { player: { name: 'Ben', secret: bens } }),
      ),
    );
    await through('insert into "pipworks_seats"', () => rooms[0].start());
    const ben = await signIn(url, { secret: bens });
    assert.deepEqual(
      [...(await ana.games()), ...(await ben.games())].map(({ seat }) => seat),
      [0, 1],
    );

    const inbox = service.newInbox();
    const pushKey = await through('insert into "pipworks_keys"', calling({ type: 'pushKey', secret }));
    await through(
      'set "subscription"',
      calling({ type: 'subscribe', secret, subscription: inbox.subscription }),
    );
    await until(() => rooms.every(({ view }) => view));
    const mover = await waitedFor(rooms);
    const [move] = mover.view.legalMoves;
    await through('set "progress"', () => mover.play(move));
    assert.equal((await logOf(kind, database, room)).filter(({ by }) => by?.id).length, 1);
    closeAll(rooms);

    const again = await Promise.all([ana, ben].map((player) => joinRoom(url, room, { player })));
    await playOn(again, ({ seat }) => seat === 0 && again[1].view.history.some((each) => each.seat === 1));
    closeAll(again);
    const later = (ms) => () => passTime(kind, database, ms);
    await through('update "pipworks_notices"', later(120_000), later(60_000));
    await until(async () => inbox.received.length && !(await count('notices')));
    assert.deepEqual([inbox.received.length, inbox.received[0].claims.key], [1, pushKey]);

    await server.stop('SIGKILL');
    server = await startServer({ ...given, port });
    await through('set "progress"', later(3 * DAY_MS), later(60_000));
    const isCover = ({ type, seating }) => type === 'seating' && seating.seats[0].isCovered;
    const covers = async () => (await logOf(kind, database, room)).filter(isCover).length;
    assert.equal(await until(covers), 1);

    const last = await joinRoom(url, room, { player: ben });
    await through('set "ended_at"', () => playOn([last]), later(60_000));
    await until(() => last.view.phase === 'over');
    const [{ id, scores }] = await ben.games();
    assert.deepEqual(scores, last.view.scores);
    last.close();

    await through(
      'update "pipworks_entries"',
      () => post({ url }, { type: 'forget', secret }).catch(() => undefined),
      later(60_000),
    );
    await until(async () => (await count('players')) === 1);
    // With its quotes, as two letters also turn up in keys and hashes.
    assert.doesNotMatch(await dumpOf(kind, database), /Unique|"P0\\*"/);
    assert.ok((await ben.record(id)).moves.length);
  });
}
