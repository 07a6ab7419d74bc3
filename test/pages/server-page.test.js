import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { after, test } from 'node:test';
import { serverFor, startServer } from '../server/helpers.js';
import { EMBEDDED } from '../server/stores.js';
import { awaitTurn, launch, play, shown, withoutWorker } from './helpers.js';
import { follow, giveName, linkOf, press } from './room-helpers.js';

const [server, browser] = await Promise.all([startServer(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const TAG = 'shut-the-box';
const visit = (address, use, options) =>
  browser.visit(address, use, { isolated: true, before: withoutWorker, ...options });

/** The page's own game, with no pauses from here on. */
async function ownGameOf(page) {
  await page.waitForFunction((tag) => document.querySelector(tag).game, {}, TAG);
  return page.$eval(TAG, (table) => Object.assign(table, { speed: 'instant' }).save());
}

test('a game on the server’s own page outlasts a reload, and a visit to a room', async () => {
  await visit(`${server.url}/?game=${TAG}`, async (page) => {
    await ownGameOf(page);
    assert.ok(await play(page, TAG, { most: 1 }));
    const played = await ownGameOf(page);
    await page.reload();
    assert.deepEqual(await ownGameOf(page), played);

    await page.goto(server.url);
    await follow(page, `a.listing[href*=${TAG}]`);
    await ownGameOf(page);
    await giveName(page, 'Ana');
    const invite = await linkOf(page);
    for (const address of [`${server.url}/?game=${TAG}`, invite]) {
      await page.goto('about:blank');
      await page.goto(address);
      assert.equal(await linkOf(page), invite);
    }

    await page.$eval(TAG, (table) => (table.speed = 'instant'));
    await press(page, '[data-name=menu]');
    await press(page, '.item::-p-text(Leave the room)');
    await awaitTurn(page, TAG);
    assert.deepEqual(await ownGameOf(page), played);
  });
});

test('a damaged room and an invite that is cut short say so, and leave a way to a new room', async (t) => {
  const first = await serverFor(t);
  const { port, database } = first;
  const standing = `${first.url}/embed.html?game=${TAG}&server=.&room=friday&speed=instant`;
  const told = (page, text) => shown(page, `>>> [role=alert]::-p-text(${text})`);
  const isOffered = async (page) => !!(await page.$('>>> button::-p-text(Back to your room)'));
  const use = async (page) => {
    await shown(page, '>>> .link input');
    await page.goto(`${first.url}/?game=${TAG}#pipworks-room`);
    await ownGameOf(page);
    await giveName(page, 'Ana');
    const invite = await linkOf(page);
    await first.stop();
    await EMBEDDED.query(database, "UPDATE pipworks_entries SET entry = '{'");
    await serverFor(t, { port, database });
    await told(page, 'its record is damaged');
    assert.equal(await isOffered(page), false);

    await page.goto(invite.slice(0, -4));
    await told(page, 'cut short');

    await page.goto(standing);
    await told(page, 'its record is damaged');
    await press(page, '[data-name=friends]');
    await press(page, 'form .primary');
    assert.match(await linkOf(page), /pipworks-room=\w{10}$/);
  };
  await visit(standing, use, { expected: /WebSocket/ });
});

test('behind a proxy that changes Host, the page says so', async (t) => {
  const pass = ({ url, headers }, onResponse) =>
    request(
      server.url + url,
      { headers: { ...headers, host: `127.0.0.1:${server.port}` } },
      onResponse,
    ).end();
  const proxy = createServer((asked, reply) =>
    pass(asked, (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers))),
  ).listen(0, '127.0.0.1');
  t.after(() => proxy.close().closeAllConnections());
  await once(proxy, 'listening');
  await visit(
    `http://127.0.0.1:${proxy.address().port}/?game=${TAG}#pipworks-room=BBBBBBBBBB`,
    (page) => shown(page, '>>> [role=alert]::-p-text(A proxy changes the Host header)'),
    { expected: /WebSocket|Host header/ },
  );
});
