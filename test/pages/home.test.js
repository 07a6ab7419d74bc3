/** The home screen as the server's front page, and the ways into a room from other pages. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createPlayer, createRoom, joinRoom } from 'pipworks/client';
import { closeAll, playOut, serverFor, started, startServer, until } from '../server/helpers.js';
import { gameOf, playOn } from '../server/player-helpers.js';
import { startPushService } from '../server/push-service.js';
import { launch, PHONE, serve, short, shown, withoutWorker } from './helpers.js';
import { follow, giveName, linkOf, press, says } from './room-helpers.js';

const [site, browser, service] = await Promise.all([serve(), launch(), startPushService()]);
const server = await startServer({ args: ['--origin', site.origin, '--push-service', service.origin] });
const { url } = server;
after(() => Promise.all([browser.close(), site.close(), server.stop(), service.close()]));

const visit = (address, use, options) =>
  browser.visit(address, use, { isolated: true, before: withoutWorker, ...options });
const tap = async (page, selector) => (await shown(page, `>>> ${selector}`)).click();
const titled = (page, title) => page.waitForFunction((text) => document.title === text, {}, title);

/** By the link that a QR code holds. */
async function signIn(page, player) {
  await page.goto(`${url}/#pipworks-link=${await player.linkCode()}`);
  await tap(page, '[data-name=sign-in].primary');
  await shown(page, '>>> .message::-p-text(You are playing as)');
}

/** The text of the file that pressing this saves. */
async function saved(page, selector) {
  await page.evaluate(() => {
    window.file = undefined;
    URL.createObjectURL = (blob) => Object.assign(window, { file: blob }) && 'blob:';
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tap(page, selector);
  return (await page.waitForFunction(() => window.file?.text())).jsonValue();
}

test('a game over days is started on a phone, and the tab’s title and a push message say whose turn it is', async () => {
  const inbox = service.newInbox();
  // No push service can be reached, so the browser is handed a subscription to the one on loopback.
  const before = async (page) => {
    await page.setViewport(PHONE);
    await page.browserContext().overridePermissions(url, ['notifications']);
    await page.evaluateOnNewDocument((subscription) => {
      const made = async () => ({ ...subscription, toJSON: () => subscription });
      Object.assign(PushManager.prototype, { subscribe: made, getSubscription: made });
      Notification.requestPermission = async () => 'granted';
      Object.defineProperty(Notification, 'permission', { value: 'default' });
    }, inbox.subscription);
  };
  const use = async (page) => {
    await follow(page, 'a.listing[href*=shut-the-box]');
    await press(page, '[name=pace][value=days]');
    await giveName(page, 'Ana');
    const code = (await linkOf(page)).split('=').at(-1);
    const ben = await joinRoom(url, code, { name: 'Ben' });
    await follow(page, 'main > a');
    await shown(page, '>>> .card::-p-text(Ben)');
    await tap(page, '[data-name=advice]');
    await shown(page, '>>> .message::-p-text(Notifications are on)');
    await until(() =>
      ben.start().then(
        () => true,
        () => false,
      ),
    );
    ben.close();

    const [{ message }] = await until(() => inbox.received.length && inbox.received);
    const worker = await (
      await page.browserContext().waitForTarget((target) => target.type() === 'service_worker')
    ).worker();
    const notification = await worker.evaluate(
      (data) =>
        new Promise((resolve) => {
          self.registration.showNotification = async (title, options) => resolve({ title, ...options });
          self.dispatchEvent(new self.PushEvent('push', { data }));
        }),
      JSON.stringify(message),
    );
    const { title, body, data } = notification;
    assert.deepEqual(
      [title, body, data],
      ['Your turn', 'Shut the Box · Ben', `${url}/?game=shut-the-box#pipworks-room=${code}`],
    );

    await page.reload();
    await titled(page, '(1) Your turn · pipworks');
    await follow(page, '.card.yours');
    await titled(page, 'Your turn · Shut the Box');
  };
  await visit(url, use, { before });
});

test('the record opens a review and exports names as text, and a player can take their data and be forgotten', async () => {
  const [ana, ben] = await Promise.all(['Ana', '=1+1; "Ben"'].map((name) => createPlayer(url, { name })));
  const rooms = await gameOf(server, [ana, ben]);
  await playOn(rooms);
  closeAll(rooms);
  const [{ id, scores }] = await ana.games();
  await visit(url, async (page) => {
    await signIn(page, ana);
    assert.equal(page.url(), `${url}/`);
    await follow(page, 'a.result');
    await press(page, '[data-name=review]');
    await says(page, '.status', 'The start of the game');
    await follow(page, 'main > a');

    await tap(page, '[data-name=record]');
    const [head, row] = (await saved(page, '[data-name=csv]')).split('\r\n');
    assert.match(head, /^id,started,ended,.*,player 2,score 2$/);
    assert.ok(row.startsWith(id) && row.endsWith(`,Ana,${scores[0]},"'=1+1; ""Ben""",${scores[1]}`), row);
    assert.deepEqual(JSON.parse(await saved(page, '[data-name=json]'))[0].scores, scores);

    await tap(page, '[data-name=player]');
    const { player, games } = JSON.parse(await saved(page, '[data-name=data]'));
    assert.deepEqual([player.id, games[0].record], [ana.id, await ana.record(id)]);
    for (const name of ['forget', 'confirm']) await tap(page, `[data-name=${name}]`);
    await shown(page, '>>> .message::-p-text(has forgotten you)');
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ana/);
  });
  await assert.rejects(ana.games(), { code: 'bad-secret' });
});

test('a browser that has only seat tokens finds each of those games, with its players', async () => {
  const going = await started(server, 'dominoes', 2);
  const [[first], [second]] = [going, await started(server, 'dominoes', 1, { rounds: 1 })];
  await playOut([second]);
  closeAll(going, second);
  const seats = Object.fromEntries([first, second].map(({ room, token }) => [room.code, { token, at: 1 }]));
  const stored = JSON.stringify({ person: { name: 'P0' }, seats, last: {} });
  const before = (page) =>
    page.evaluateOnNewDocument((key, text) => (localStorage[key] ??= text), `pipworks-rooms:${url}/`, stored);
  const use = async (page) => {
    await shown(page, '>>> a.result');
    await follow(page, 'a.card::-p-text(P1)');
    await says(page, '.near', 'You');
  };
  await visit(url, use, { before });
});

test('a good code that is typed on another game’s page opens its own, whose title follows the rules', async () => {
  const ben = await createRoom(url, { ruleset: 'dominoes', options: { variant: 'bergen' }, name: 'Ben' });
  await visit(`${url}/?game=shut-the-box#pipworks-room`, async (page) => {
    await (await shown(page, '>>> [name=code]')).type(`${ben.code}\n`);
    await titled(page, 'Bergen');
    await page.goto(`${url}/?game=block#pipworks-room=${ben.code}`);
    await titled(page, 'Bergen');
  });
  ben.close();
});

test('with no server, each game that is started is kept, and Back leads to the list', async () => {
  const inner = '>>> shut-the-box';
  /** Makes so many moves in the table that is open, and returns its seed. */
  const playIn = async (page, most) =>
    (await shown(page, inner)).evaluate(async (table, count) => {
      await table.updateComplete;
      for (let made = 0; made < count && table.game.legalMoves().length; made++)
        table.game.play(table.game.legalMoves()[0]);
      return table.save().seed;
    }, most);
  const back = async (page, selector) => {
    await page.goBack();
    await shown(page, `>>> ${selector}`);
  };
  await visit(
    site.add('<script type="module" src="/pipworks-home.js"></script><pipworks-home></pipworks-home>'),
    async (page) => {
      const seeds = [];
      for (const [moves, listed] of [
        [1000, '.result'],
        [1, '.card'],
        [1, 'li + li .card'],
      ]) {
        await tap(page, '.listing::-p-text(Shut the Box)');
        seeds.push(await playIn(page, moves));
        await back(page, listed);
      }
      await tap(page, '.result');
      await tap(page, '.result .primary');
      await shown(page, '>>> shut-the-box[storage-key]');
      seeds.push(await playIn(page, 1));
      await page.reload();
      assert.equal(await playIn(page, 0), seeds[3]);
      await back(page, 'li + li + li .card');
      assert.deepEqual([new Set(seeds).size, (await page.$$('>>> a.result')).length], [4, 1]);
    },
  );
});

test('a club’s page registers no worker, and its table joins by itself once the server is back', async (t) => {
  const args = ['--origin', site.origin];
  const first = await startServer({ args });
  await first.stop();
  const tags = `<pipworks-home server="${first.url}"></pipworks-home>${short('domino-table', `server="${first.url}" room="friday"`)}`;
  const use = async (page) => {
    await shown(page, '>>> .notice::-p-text(will join as soon as)');
    await serverFor(t, { args, port: first.port, database: first.database });
    await shown(page, '>>> .link input');
    assert.equal(await page.$('>>> .notice'), null);
    assert.deepEqual(
      await page.evaluate(async () => [document.title, await navigator.serviceWorker.getRegistrations()]),
      ['Club', []],
    );
  };
  await visit(site.add(`<title>Club</title><script src="/loader.js"></script>${tags}`), use, {
    before: undefined,
    expected: /WebSocket|ERR_CONNECTION_REFUSED/,
  });
});
