import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTournament } from '../../dist/tournament.js';
import { closeAll, entering, newToken, playOut, post, until } from './helpers.js';

/** One hand of one tile each decides it. */
export const QUICK_GAME = { ruleset: 'dominoes', options: { variant: 'block', handSize: 1, rounds: 1 } };

export function eveningOf(entrants, game = QUICK_GAME, options = {}) {
  const cup = createTournament({ format: 'round-robin', entrants, seed: 1, ...options });
  cup.nextRound();
  const saved = cup.save();
  return { id: newToken(), startedAt: Date.now(), cup: { ...saved, settings: { ...saved.settings, game } } };
}

/** A device with a player of its own. `call` resolves to the answer, or to the code of the refusal. */
export async function phone(server, name, code) {
  const device = { server, code, secret: newToken() };
  await post(server, { type: 'create', secret: device.secret, person: { name }, device: '' });
  device.call = async (type, fields) => {
    const body = JSON.stringify({ type, secret: device.secret, code: device.code, since: 0, ...fields });
    const reply = await (await fetch(`${device.server.url}/club`, { method: 'POST', body })).json();
    return reply.ok ? reply.answer : reply.code;
  };
  device.change = (change, id = newToken()) => device.call('change', { id, change });
  device.cup = async () => (await device.call('follow')).news.evenings.at(-1).cup;
  device.tables = async () => (await device.cup()).rounds.at(-1).tables;
  return device;
}

/** An organiser with this evening, and a phone that has taken each of the `names`, by way of the next of `servers`. */
export async function clubWith(servers, evening, ...names) {
  const organiser = await phone(servers[0], 'Org');
  organiser.code = await organiser.call('share', { name: '' });
  await organiser.change({ type: 'open', evening, spareId: newToken() });
  organiser.does = (change, id) => organiser.change({ type: 'change', evening: evening.id, change }, id);
  const phones = [];
  for (const name of names) {
    phones.push(await phone(servers[(phones.length + 1) % servers.length], name, organiser.code));
    assert.equal(await phones.at(-1).call('claim', { name }), true);
  }
  return [organiser, ...phones];
}

export const sitting = async (device) =>
  entering(device.server, await device.call('seat'), undefined, { secret: device.secret });

/** What a club does on either store. `serversOf` gives one process, or several that share a database. */
export function testClubs(serversOf) {
  test('every table reports at once, and each result counts when the other side has agreed', async () => {
    const names = [...'ABCDEFGHIJKL'];
    const evening = eveningOf(names);
    const [organiser, ...phones] = await clubWith(serversOf(), evening, ...names);
    const { tables } = evening.cup.rounds[0];
    const say = (side) =>
      Promise.all(
        tables.map(({ sides }, index) =>
          phones[sides[side][0]].change({
            type: 'report',
            evening: evening.id,
            report: { type: 'report', round: 1, table: index + 1, sides, scores: [100, index] },
          }),
        ),
      );
    await say(0);
    assert.ok((await organiser.tables()).every(({ scores, reported }) => !scores && reported.side === 0));
    await say(1);
    assert.deepEqual(
      (await organiser.tables()).map(({ scores }) => scores),
      tables.map((_, index) => [100, index]),
    );
  });

  test('only the organiser changes anything else, from any of their devices, and a change that is sent twice is made once', async () => {
    const evening = eveningOf(['Ana', 'Ben', 'Cy', 'Di']);
    const [organiser, ana] = await clubWith(serversOf(), evening, 'Ana');
    const add = { type: 'add', name: 'Ed' };
    const elsewhere = { round: 1, table: 2, sides: evening.cup.rounds[0].tables[1].sides, scores: [1, 2] };
    for (const change of [
      { type: 'change', evening: evening.id, change: add },
      { type: 'delete', evening: evening.id },
      { type: 'season', from: 5 },
      { type: 'report', evening: evening.id, report: { type: 'report', ...elsewhere } },
    ])
      assert.equal((await ana.change(change)).refused, 'not-allowed');
    assert.deepEqual(
      [await ana.call('unshare'), await ana.call('release', { name: 'Ana' })],
      ['not-allowed', 'not-allowed'],
    );
    assert.deepEqual(await ana.cup(), evening.cup);

    const { answer: code } = await post(organiser.server, { type: 'linkCode', secret: organiser.secret });
    const secret = newToken();
    await post(organiser.server, { type: 'link', secret, code, device: '' });
    assert.equal(await organiser.call('find', { secret, name: '' }), organiser.code);
    const change = { type: 'change', evening: evening.id, change: add };
    await Promise.all([0, 1].map(() => organiser.call('change', { secret, id: 'once', change })));
    assert.equal((await ana.cup()).entrants.length, 5);

    const doubled = { tables: [{ sides: [[0], [0]] }], byes: [] };
    await organiser.does({ type: 'unpair', round: 1 });
    assert.equal((await organiser.does({ type: 'pair', round: 1, pairing: doubled })).refused, 'stale');
  });

  test('a name is one phone’s until the organiser frees it, and a follower is sent only what has changed of the latest evening', async () => {
    const [organiser, ana] = await clubWith(serversOf(), eveningOf(['Ana', 'Ben']), 'Ana');
    const other = await phone(ana.server, 'Other', ana.code);
    assert.deepEqual(
      [await other.call('claim', { name: 'ÁNA' }), await other.call('claim', { name: 'Nobody' })],
      [false, false],
    );
    await organiser.call('release', { name: 'Ana' });
    assert.equal(await other.call('claim', { name: 'ana' }), true);
    assert.equal((await ana.call('follow')).news.you.name, undefined);

    const next = eveningOf(['Cy', 'Di']);
    const { version } = await organiser.change({ type: 'open', evening: next, spareId: 'spare' });
    const { news } = await ana.call('follow', { secret: undefined });
    assert.deepEqual(
      [news.ids, news.you.isOrganiser, (await organiser.call('follow')).news.ids.length],
      [[next.id], false, 2],
    );
    assert.equal((await ana.call('follow', { since: version })).news, undefined);

    const clubsOf = async ({ server, secret }) => (await post(server, { type: 'clubs', secret })).answer;
    assert.deepEqual(
      [await clubsOf(organiser), await clubsOf(other)],
      [[{ code: ana.code }], [{ code: ana.code, name: 'ana' }]],
    );
    await post(organiser.server, { type: 'forget', secret: organiser.secret });
    assert.equal(await ana.call('follow'), 'no-club');
  });

  test('a round online keeps its seats, starts when all have come, and reports itself', async () => {
    const [organiser, ana, ben] = await clubWith(serversOf(), eveningOf(['Ana', 'Ben']), 'Ana', 'Ben');
    assert.equal(await ana.call('seat'), 'not-allowed');
    await organiser.does({ type: 'online', round: 1, isOnline: true });
    assert.equal(await organiser.call('seat'), 'not-allowed');
    const first = await sitting(ana);
    const stranger = await entering(ben.server, first.room.code);
    assert.deepEqual([first.room.seat, stranger.room.seat, first.room.club.isReserved], [0, null, true]);
    assert.equal(await stranger.outcome({ type: 'sit', seat: 1, person: { name: 'Ben' } }), 'not-allowed');
    for (const request of [{ type: 'start' }, { type: 'arrange', seat: 1, to: 'free' }, { type: 'stand' }])
      assert.equal(await first.outcome(request), 'not-allowed');
    const wires = [first, await sitting(ben)];
    await until(() => wires.every(({ view }) => view));
    await playOut(wires);
    assert.deepEqual((await organiser.tables())[0], { sides: [[0], [1]], scores: first.view.scores });
    assert.deepEqual(
      (await ana.call('games')).map(({ sides }) => sides),
      [[['Ana'], ['Ben']]],
    );
    assert.equal(await first.outcome({ type: 'start' }), 'ok');
    await until(() => !first.room.club);
    closeAll(wires, stranger);
  });

  test('a room that is opened for the ladder counts, but not with hints or a bot', async () => {
    const [, ana, ben] = await clubWith(serversOf(), eveningOf(['Ana', 'Ben']), 'Ana', 'Ben');
    const play = async (arrange) => {
      const code = await ana.call('ladderRoom');
      const wires = await Promise.all(
        [ana, ben].map(({ server, secret }) => entering(server, code, undefined, { secret })),
      );
      const [host, guest] = wires;
      const rules = (hints) => ({ ...host.room.rules, settings: { clock: 0, speed: 'instant', hints } });
      assert.equal(guest.room.club.isReserved, false);
      await host.ask({ type: 'configure', rules: rules(arrange === 'hints') });
      if (arrange !== 'bot') await guest.ask({ type: 'sit', person: { name: 'Ben' } });
      await host.ask({ type: 'start' });
      await until(() => wires.every(({ view }) => view));
      await playOut(wires);
      closeAll(wires);
      return host.view.scores;
    };
    const [scores] = await Promise.all(['friend', 'hints', 'bot'].map(play));
    assert.deepEqual(
      (await ben.call('games')).map((game) => [game.sides, game.scores]),
      [[[['Ana'], ['Ben']], scores]],
    );
  });
}
