import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { createPlayer } from 'pipworks/client';
import { isPushService } from '../../dist/server/push/services.js';
import { closeAll, entering, metricsOf, post, startServer, until } from './helpers.js';
import { gameOf, playOn } from './player-helpers.js';
import { startPushService } from './push-service.js';
import { EMBEDDED } from './stores.js';

const service = await startPushService();
const server = await startServer({
  args: ['--push-service', service.origin],
  limits: { 'away-seconds': 0.1 },
});
after(() => Promise.all([server.stop(), service.close()]));

const subscribe = ({ secret }, subscription) => post(server, { type: 'subscribe', secret, subscription });
const noticesOf = ({ id }) =>
  EMBEDDED.query(server.database, `SELECT * FROM pipworks_notices WHERE game = '${id}'`);

/** A game in which Ben, who has this inbox, has left the table, and has just been given the turn. */
async function turnFor(inbox, { stays = false } = {}) {
  const [ana, ben] = await Promise.all(['Ana', 'Ben'].map((name) => createPlayer(server.url, { name })));
  const rooms = await gameOf(server, [ana, ben], { pace: 'days', options: { variant: 'all-fives' } });
  await playOn(rooms, ({ seat }) => seat === 0);
  assert.ok((await subscribe(ben, inbox.subscription)).ok);
  if (!stays) {
    const watcher = await entering(server, rooms[0].code);
    rooms[1].close();
    await until(() => watcher.room.seats[1].isAway);
    watcher.close();
  }
  const isWaited = async () => (await ben.games())[0].yourTurn;
  await until(async () => {
    const [move] = rooms[0].view.legalMoves;
    if (move) await rooms[0].play(move).catch(() => undefined);
    return isWaited();
  });
  closeAll(rooms);
  return { ben, game: (await ben.games())[0] };
}

test('only the browsers’ own services are known', () => {
  for (const host of [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'wns2-par02p.notify.windows.com',
  ])
    assert.ok(isPushService(`https://${host}/a?b=c`, []), host);
  for (const endpoint of [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example.org/a',
    'https://fcm.googleapis.com@example.org/a',
    'https://a:b@fcm.googleapis.com/a',
    'https://example.org/https://fcm.googleapis.com',
    'https://xpush.apple.com/a',
    'blob:https://fcm.googleapis.com/a',
    'nonsense',
  ])
    assert.ok(!isPushService(endpoint, []), endpoint);
});

test('an address that the server was not given, or a key that is none, is refused', async (t) => {
  const other = await startPushService();
  t.after(other.close);
  const ana = await createPlayer(server.url, { name: 'Ana' });
  assert.match(
    (await subscribe(ana, other.newInbox().subscription)).detail,
    /does not know that push service/,
  );
  const { endpoint, keys } = service.newInbox().subscription;
  for (const p256dh of ['short', `B${'A'.repeat(86)}`])
    assert.equal((await subscribe(ana, { endpoint, keys: { ...keys, p256dh } })).code, 'bad-request');
  assert.equal((await ana.devices())[0].push, undefined);
});

describe('"Your turn"', { concurrency: true }, () => {
  test('is signed and encrypted, and names the game and the others but no piece', async () => {
    const inbox = service.newInbox();
    const { ben, game } = await turnFor(inbox);
    const [{ message, headers, claims }] = await until(() => inbox.received.length && inbox.received);
    const path = `?game=all-fives#pipworks-room=${game.code}`;
    assert.deepEqual(message, { path, game: game.id, title: 'All Fives', others: ['Ana'] });
    const { answer: key } = await post(server, { type: 'pushKey', secret: ben.secret });
    assert.deepEqual([claims.key, claims.aud, headers.ttl], [key, service.origin, '259200']);
    assert.match(headers.topic, /^[\w-]{32}$/);
    await until(async () => !(await noticesOf(game)).length);
    assert.equal(inbox.received.length, 1);
  });

  test('waits two minutes for somebody who is at the table', async () => {
    const { game } = await turnFor(service.newInbox(), { stays: true });
    const [{ due_at: dueAt }] = await noticesOf(game);
    assert.equal(Math.round((dueAt - Date.now()) / 60_000), 2);
  });

  for (const [status, isKept] of [
    [404, false],
    [410, false],
    [403, true],
    [307, true],
  ]) {
    test(`is not sent again after ${status}, and the subscription ${isKept ? 'stays' : 'goes'}`, async () => {
      const elsewhere = service.newInbox();
      const inbox = service.newInbox([status, { location: elsewhere.subscription.endpoint }]);
      const { ben, game } = await turnFor(inbox);
      await until(async () => inbox.received.length && !(await noticesOf(game)).length);
      assert.deepEqual(
        [inbox.received.length, elsewhere.received, !!(await ben.devices())[0].push],
        [1, [], isKept],
      );
    });
  }

  test('is sent again when a busy service says, and later still after a failure', async () => {
    const inbox = service.newInbox([429, { 'retry-after': '0' }], [503]);
    const { game } = await turnFor(inbox);
    const { due_at: dueAt } = await until(async () =>
      (await noticesOf(game)).find(({ due_at: at, tries }) => tries === 2 && at > Date.now() + 60_000),
    );
    assert.deepEqual([inbox.received.length, Math.round((dueAt - Date.now()) / 60_000)], [2, 2]);
    assert.equal((await metricsOf(server))['pushes_total{status="429"}'], 1);
    assert.doesNotMatch(server.log, new RegExp(`${inbox.subscription.endpoint}|${game.code}`));
  });
});
