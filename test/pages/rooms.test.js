import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createRoom } from 'pipworks/client';
import { listingsWith } from '../../dist/server/web/listings.js';
import { sample } from '../matrix.js';
import { hasHands } from '../player.js';
import { startServer, until } from '../server/helpers.js';
import { awaitTurn, launch, PHONE, play, serve, short, shown, TAGS } from './helpers.js';
import { startRelay } from '../server/relay.js';
import { follow, giveName, linkOf, playTogether, press, says, watchForEnd } from './room-helpers.js';

const [site, browser] = await Promise.all([serve(), launch()]);
const server = await startServer({ args: ['--origin', site.origin], limits: { 'away-seconds': 0.5 } });
after(() => Promise.all([browser.close(), site.close(), server.stop()]));

const visit = (address, use, options) => browser.visit(address, use, { isolated: true, ...options });
const onPhone = { before: (page) => page.setViewport({ ...PHONE, height: 640 }), expected: /WebSocket/ };
const pageFor = (tag, url, attributes = '') =>
  site.add(
    `<script type="module" src="${server.url}/${tag}.js"></script>${short(tag, `server="${url}" ${attributes}`)}`,
  );

for (const tag of sample(TAGS, 2)) {
  test(`two browsers play <${tag}> to its end, though the phone drops off, reloads and returns`, async (t) => {
    const signal = await startRelay(server, t);
    await visit(pageFor(tag, server.url), async (desk) => {
      await press(desk, '[data-name=friends]');
      await giveName(desk, 'Ana');
      const { hash } = new URL(await linkOf(desk));
      const playAlong = async (phone) => {
        await giveName(phone, '<b>Ben');
        await says(desk, '.bar', '<b>Ben sat down');
        if (await desk.$('>>> [data-name=fill]')) await press(desk, '[data-name=fill]');
        await press(desk, '[data-name=start]');
        await playTogether([desk, phone], (pressed) => pressed >= 3);
        assert.deepEqual(await desk.$eval(tag, (table) => [!!table.game, !!table.save()]), [false, false]);

        signal.refuses = () => true;
        signal.cut();
        await says(phone, '.banner', 'Reconnecting');
        await says(desk, '.absent', '<b>Ben: away');
        signal.refuses = () => false;
        await phone.waitForSelector('>>> .banner.offline', { hidden: true });
        await desk.waitForSelector('>>> .absent', { hidden: true });
        await playTogether([desk, phone], (pressed) => pressed >= 1);
        await phone.reload();
        await says(phone, '.near', 'You');
        await says(phone, '.plate', 'Ana');

        await Promise.all([desk, phone].map(watchForEnd));
        const [one, other] = await playTogether([desk, phone]);
        assert.deepEqual(one, other);
        assert.match(`${one.id} ${one.endedAt}`, /^[\da-f]{32} \d{4}-.*Z$/);
        assert.ok(one.winners.length);
        if (hasHands(tag)) await press(phone, '[data-name=result]');
        await press(phone, '.result .primary');
        assert.equal(new URL(await linkOf(phone)).hash, hash);
        await press(phone, '[data-name=start]');
        await desk.waitForSelector('>>> [data-name=result]', { hidden: true });
      };
      await visit(pageFor(tag, signal.url) + hash, playAlong, onPhone);
    });
  });
}

test('a second tab has the same seat, and so has the page without the invite', async () => {
  const address = pageFor('domino-table', server.url);
  await visit(address, async (page) => {
    await press(page, '[data-name=friends]');
    await giveName(page, 'Ana');
    for (const name of ['fill', 'start']) await press(page, `[data-name=${name}]`);
    await shown(page, '>>> .held');
    const handOf = (tab) =>
      tab.$$eval('>>> .held', (tiles) => tiles.map((tile) => tile.getAttribute('aria-label')));
    await shown(page, '>>> .held.playable, .stock.primary');
    for (const url of [page.url(), address]) {
      const tab = await page.browserContext().newPage();
      await tab.goto(url);
      await shown(tab, '>>> [data-name=room]');
      await shown(tab, '>>> .held');
      assert.deepEqual(await handOf(tab), await handOf(page));
      await tab.close();
    }
  });
});

test('the server’s own page offers every game, and a typed code leads to its room', async () => {
  assert.deepEqual([...new Set(listingsWith([]).map(({ tag }) => tag))].sort(), TAGS.toSorted());
  await visit(server.url, async (host) => {
    await follow(host, 'a[href*=texas-42]');
    await giveName(host, 'Ana');
    const code = (await linkOf(host)).split('=').at(-1);
    const join = async (guest) => {
      await (await shown(guest, '>>> [name=code]')).type(code.toLowerCase());
      await Promise.all([guest.waitForNavigation(), guest.keyboard.press('Enter')]);
      await giveName(guest, 'Ben');
      await says(host, '.middle', 'Room for 2 more');
    };
    await visit(server.url, join, onPhone);
    await host.goto(server.url);
    await follow(host, 'a.card');
    await says(host, '.status', 'You');
  });
});

test('an invite leads to the table far down a page, where a spectator can sit down for the next game', async () => {
  const ana = await createRoom(server.url, {
    ruleset: 'shut-the-box',
    options: { rounds: 1 },
    name: 'Ana',
    speed: 'instant',
  });
  await ana.start();
  const html = `<script src="/pipworks.js"></script><p style="height: 2000px"></p>${short('shut-the-box', `server="${server.url}"`)}`;
  const use = async (page) => {
    assert.ok(await (await shown(page, '>>> .banner')).isIntersectingViewport());
    while (
      await until(() => ana.view.legalMoves.length || ana.view.phase === 'over').then(
        () => ana.view.phase !== 'over',
      )
    )
      await ana.play(ana.view.legalMoves[0]);
    await press(page, '.result [data-name=close]');
    await press(page, '.banner [data-name=sit]');
    await giveName(page, 'Ben');
    await shown(page, '>>> [data-name=start]');
  };
  await visit(`${site.add(html)}#pipworks-room=${ana.code}`, use, onPhone).finally(ana.close);
});

test('of several tables on a page, the one for that game follows an invite', async () => {
  const ana = await createRoom(server.url, { ruleset: 'domino-qq', name: 'Ana' });
  const tables = ['shut-the-box', 'domino-qq'].map((tag) => short(tag, `server="${server.url}"`)).join('');
  await visit(
    `${site.add(`<script src="/pipworks.js"></script>${tables}`)}#pipworks-room=${ana.code}`,
    async (page) => {
      await shown(page, 'domino-qq >>> input[name=name]');
      assert.ok(await play(page, 'shut-the-box', { most: 2 }));
      assert.equal(await page.$('shut-the-box >>> .sheet'), null);
    },
  );
  ana.close();
});

test('a page that the server does not accept is told which flag it needs', async (t) => {
  const other = await serve();
  t.after(other.close);
  const html = `<script src="/pipworks.js"></script>${short('domino-table', `server="${server.url}" room="friday"`)}`;
  await visit(other.add(html), (page) => says(page, '.notice', `--origin ${other.origin}`), {
    expected: /WebSocket/,
  });
});

test('a tag without a server opens no socket and loads nothing of rooms; one with it waits to be asked', async () => {
  for (const attribute of ['', `server="${server.url}"`]) {
    const sockets = [];
    const before = async (page) => {
      const devtools = await page.createCDPSession();
      await devtools.send('Network.enable');
      devtools.on('Network.webSocketCreated', ({ url }) => sockets.push(url));
    };
    site.requests.length = 0;
    const address = site.add(
      `<script type="module" src="/shut-the-box.js"></script>${short('shut-the-box', attribute)}`,
    );
    const use = async (page) => {
      if (attribute) await shown(page, '>>> [data-name=friends]');
      await play(page, 'shut-the-box');
      assert.equal(await page.evaluate('localStorage.length'), 0);
    };
    await visit(address + (attribute ? '' : '#pipworks-room=BBBBBBBBBB'), use, { before });
    assert.deepEqual([sockets, site.requests.some((path) => path.includes('/rooms-'))], [[], !!attribute]);
  }
});

for (const tag of sample(TAGS, 2)) {
  test(`a press and the focus on <${tag}> outlast the arrival of the room code`, async () => {
    const held = [];
    const before = async (page) => {
      await page.setRequestInterception(true);
      page.on('request', (request) =>
        request.url().includes('/rooms-') ? held.push(request) : request.continue(),
      );
    };
    const use = async (page) => {
      const target = await awaitTurn(page, tag);
      const liveRegion = await page.$('>>> [aria-live]');
      await target.evaluate((button) => button.addEventListener('click', () => (window.isPressed = true)));
      await target.hover();
      await page.mouse.down();
      await until(() => held.length);
      page.removeAllListeners('request').on('request', (request) => request.continue());
      await Promise.all(held.map((request) => request.continue()));
      await shown(page, '>>> [data-name=friends]');
      assert.ok(await target.evaluate((button) => button.matches(':focus')), 'the focus is lost');
      assert.ok(await liveRegion.evaluate((region) => region.isConnected), 'the live region is a new one');
      await page.mouse.up();
      assert.ok(await page.evaluate('window.isPressed'));
    };
    await visit(pageFor(tag, server.url), use, { before });
  });
}
