/** What every store has to keep, with real processes. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom } from 'pipworks/client';
import { closeAll, mover, picker, playOut, seated, started, startServer, until, Wire } from './helpers.js';
import { startRelay } from './relay.js';
import { logOf, serversOn } from './stores.js';

/** Two people in each of many rooms, who move as fast as they can, and note each move that is acknowledged. */
export async function busyRooms(urls, count) {
  const pick = picker(7);
  const load = { acknowledged: 0, rooms: [], isStopped: false };
  async function keepPlaying(client, made) {
    while (!load.isStopped) {
      const moves = client.view?.legalMoves ?? [];
      // A pass is left to the server, which makes it by itself.
      const move = pick(moves.filter(({ type }) => type !== 'pass'));
      if (move) {
        const refusal = await client.play(move).catch((error) => error);
        if (refusal) assert.equal(refusal.code, 'stale');
        else made.push(move);
        load.acknowledged += Number(!refusal);
      }
      await sleep(move ? pick([0, 10, 40]) : 5);
    }
  }
  const players = [];
  for (let room = 0; room < count; room++) {
    const options = { variant: 'block', players: 3, rounds: 50 };
    const ana = await createRoom(urls[0], { ruleset: 'dominoes', options, name: 'Ana', speed: 'instant' });
    const clients = [ana, await joinRoom(urls.at(-1), ana.code, { name: 'Ben' })];
    const made = [[], []];
    await ana.start();
    load.rooms.push({ clients, made });
    players.push(...clients.map((client, seat) => keepPlaying(client, made[seat])));
  }
  load.goOn = (moves) => {
    const goal = load.acknowledged + moves;
    return until(() => load.acknowledged >= goal, `${moves} more moves`);
  };
  /** Each seat's moves in the log must be exactly those that it was told were made. */
  load.check = async (kind, database) => {
    load.isStopped = true;
    await Promise.all(players);
    for (const { clients, made } of load.rooms) {
      const log = await logOf(kind, database, clients[0].code);
      for (const seat of [0, 1])
        assert.deepEqual(
          log.filter(({ by }) => by?.seat === seat).map(({ move }) => move),
          made[seat],
        );
      assert.ok(log.some(({ by }) => by === 'bot'));
      await until(() => JSON.stringify(clients[0].view.history) === JSON.stringify(clients[1].view.history));
      closeAll(clients);
    }
  };
  return load;
}

export function testDurability(kind) {
  const startAll = (t, given) => serversOn(kind, t, given);

  test('kill -9 in mid-move loses no acknowledged move, and makes none twice', async (t) => {
    const { database, servers } = await startAll(t);
    const load = await busyRooms(
      servers.map(({ url }) => url),
      6,
    );
    for (let kill = 0; kill < 6; kill++) {
      const index = kill % servers.length;
      await load.goOn(25 + kill);
      await servers[index].stop('SIGKILL');
      servers[index] = await startServer({ database, port: servers[index].port });
    }
    await load.goOn(25);
    await load.check(kind, database);
    t.diagnostic(`${load.acknowledged} moves`);
  });

  test('clients give up on a frozen process, and what they sent it is made once', async (t) => {
    const { database, servers } = await startAll(t);
    const relay = await startRelay(servers[0], t);
    const load = await busyRooms([relay.url, ...servers.slice(1).map(({ url }) => url)], 3);
    await load.goOn(20);
    const { connections } = relay;
    servers[0].child.kill('SIGSTOP');
    await until(() => relay.connections > connections, 'a client to connect afresh');
    servers[0].child.kill('SIGCONT');
    await load.goOn(40);
    await load.check(kind, database);
  });

  test('of many who claim one seat at once, one gets it', async (t) => {
    const { servers } = await startAll(t);
    const [host] = await seated(servers, 'forty-two', 1);
    const rivals = Array.from({ length: 12 }, (_, index) => new Wire(servers[index % servers.length]));
    await Promise.all(rivals.map((wire) => wire.enter({ type: 'enter', code: host.room.code })));
    const claim = (seat) =>
      Promise.all(rivals.map((wire, n) => wire.outcome({ type: 'sit', seat, person: { name: `R${n}` } })));
    const outcomes = await claim(2);
    assert.deepEqual(outcomes.toSorted(), ['ok', ...Array(11).fill('seat-taken')]);
    await until(() => host.room.seats[2]?.name === `R${outcomes.indexOf('ok')}`);
    await claim(undefined);
    assert.deepEqual(
      rivals
        .map(({ room }) => room.seat)
        .filter((seat) => seat !== null)
        .sort(),
      [1, 2, 3],
    );
    closeAll(host, rivals);
  });

  test('of moves that race for one turn, one is made; a move that is sent twice is made once', async (t) => {
    const { database, servers } = await startAll(t);
    const wires = await started(servers, 'dice-cards', 2, { rounds: 4 });
    const { code } = wires[0].room;
    const tabs = wires.map(
      ({ token }, seat) => new Wire(servers.at(-1 - (seat % servers.length)), { token }),
    );
    await Promise.all(tabs.map((tab) => tab.enter({ type: 'enter', code })));
    for (let turn = 0; turn < 30; turn++) {
      const { seat } = (await mover([...wires, ...tabs])).room;
      const [one, other] = [wires[seat], tabs[seat]];
      const first = one.moveOf();
      const second = turn % 2 ? first : other.moveOf(other.view.legalMoves.at(-1));
      const outcomes = await Promise.all([one.outcome(first), other.outcome(second)]);
      assert.deepEqual(outcomes.sort(), turn % 2 ? ['ok', 'ok'] : ['ok', 'stale']);
    }
    assert.equal((await logOf(kind, database, code)).filter(({ by }) => by?.id).length, 30);
    closeAll(wires, tabs);
  });

  test('a change of seats that is sent again, to any process, is made once', async (t) => {
    const { servers } = await startAll(t);
    const [ana] = await seated(servers, 'dominoes', 1, { players: 4 });
    const again = new Wire(servers.at(-1), { token: ana.token });
    await again.enter({ type: 'enter', code: ana.room.code });
    const request = { type: 'arrange', seat: 1, to: 'removed', id: 'first' };
    assert.deepEqual([await ana.outcome(request), await again.outcome(request)], ['ok', 'ok']);
    assert.equal(again.room.seats.length, 3);
    await again.ask({ ...request, id: 'second' });
    assert.equal(again.room.seats.length, 2);
    closeAll(ana, again);
  });

  test('after SIGTERM and a new start, a token finds its seat and its hand, and the game can be finished', async (t) => {
    const database = await kind.create();
    const first = await startServer({ database });
    const wires = await started(first, 'dominoes', 2, { rounds: 1 });
    await mover(wires);
    assert.equal(await first.stop(), 0);
    assert.match(first.log, /"stopped"/);
    const second = await startServer({ database });
    t.after(() => second.stop());
    const back = wires.map(({ token }) => new Wire(second, { token }));
    await Promise.all(back.map((wire) => wire.enter({ type: 'enter', code: wires[0].room.code })));
    assert.deepEqual(
      back.map(({ view }) => view),
      wires.map(({ view }) => view),
    );
    await playOut(back);
    closeAll(back);
  });
}
