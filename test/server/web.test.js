import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { startServer, versionedBaseOf } from './helpers.js';

const server = await startServer();
after(() => server.stop());

const BUILT = new URL('../../dist/browser/', import.meta.url);
const [CHUNK] = readdirSync(new URL('chunks', BUILT));
const BASE = await versionedBaseOf(server);
const EARLIER = '/v/0123456789ab';
const FOR_GOOD = 'max-age=31536000, immutable';

/** Not by `fetch`, which picks the encodings and undoes them. */
async function download(path, headers) {
  const [response] = await once(get(server.url + path, { headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** Not by `fetch`, which tidies a path and names the host. */
function sent(request) {
  const socket = connect(server.port, '127.0.0.1');
  socket.write(request);
  return socket;
}

const statusOf = async (path) => Number((await text(sent(`GET ${path} HTTP/1.0\r\n\r\n`))).split(' ')[1]);

test('each kind of reply says how it may be cached, and who may read it', async () => {
  for (const [method, path, status, type, cache, readers] of [
    ['GET', '/', 200, 'text/html', 'no-store', null],
    ['GET', '/sw.js', 200, 'text/javascript', 'no-cache', null],
    ['GET', '/app.webmanifest', 200, 'application/manifest+json', 'no-cache', null],
    ['GET', '/icons/192.png', 200, 'image/png', 'no-cache', null],
    ['GET', '/manual/none.html', 404, 'text/plain', 'no-store', null],
    ['HEAD', '/healthz', 200, 'text/plain', 'no-store', null],
    ['GET', '/admission', 200, 'application/json', 'no-store', '*'],
    ['GET', '/kit.js', 200, 'text/javascript', 'no-cache', '*'],
    ['GET', '/embed.html', 200, 'text/html', 'no-cache', '*'],
    ['GET', `/chunks/${CHUNK}`, 200, 'text/javascript', FOR_GOOD, '*'],
    ['GET', `${BASE}/kit.js`, 200, 'text/javascript', FOR_GOOD, '*'],
    ['GET', `${BASE}/chunks/${CHUNK}`, 200, 'text/javascript', FOR_GOOD, '*'],
    ['GET', `${BASE}/none.js`, 404, 'text/plain', 'no-store', null],
    ['GET', `${BASE}/`, 404, 'text/plain', 'no-store', null],
    ['GET', `${EARLIER}/kit.js`, 200, 'text/javascript', 'no-cache', '*'],
    ['GET', `${EARLIER}/chunks/${CHUNK}`, 200, 'text/javascript', FOR_GOOD, '*'],
    ['GET', '/chunks/none.js', 404, 'text/plain', 'no-store', null],
    ['POST', '/player', 200, 'application/json', 'no-store', '*'],
    ['POST', '/kit.js', 405, 'text/plain', 'no-store', null],
    ['DELETE', '/', 405, 'text/plain', 'no-store', null],
  ]) {
    const response = await fetch(server.url + path, { method });
    await response.text();
    const names = ['content-type', 'cache-control', 'access-control-allow-origin', 'x-content-type-options'];
    assert.deepEqual(
      [response.status, ...names.map((name) => response.headers.get(name)?.split(';')[0] ?? null)],
      [status, type, cache, readers, 'nosniff'],
      `${method} ${path}`,
    );
  }
});

test('a script comes in the best encoding that is taken, and a page on another site can revalidate it', async () => {
  for (const [accepted, encoding, decode] of [
    ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
    ['br;q=0, gzip', 'gzip', gunzipSync],
    ['identity', undefined, (body) => body],
  ]) {
    const asked = { 'accept-encoding': accepted };
    const { headers, body } = await download('/kit.js', asked);
    assert.deepEqual([headers['content-encoding'], headers.vary], [encoding, 'accept-encoding']);
    assert.deepEqual(decode(body), readFileSync(new URL('kit.js', BUILT)));

    const again = await download('/kit.js', { ...asked, 'if-none-match': headers.etag });
    assert.deepEqual([again.status, again.body.length], [304, 0]);
    for (const name of ['etag', 'vary', 'cache-control', 'access-control-allow-origin'])
      assert.equal(again.headers[name], headers[name], name);
    assert.equal((await download('/client.js', { ...asked, 'if-none-match': headers.etag })).status, 200);
  }
});

test('every file of the browser build is served in Brotli, and for good under the versioned path', async () => {
  const names = readdirSync(BUILT, { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  assert.ok(names.includes('pipworks.js'));
  for (const name of names) {
    const { headers, body } = await download(`${BASE}/${name}`, { 'accept-encoding': 'br' });
    assert.deepEqual([headers['content-encoding'], headers['cache-control']], ['br', FOR_GOOD], name);
    assert.ok(brotliDecompressSync(body).equals(readFileSync(new URL(name, BUILT))), name);
  }
});

test('the server’s pages are compressed, and name every script by its versioned path', async () => {
  for (const path of ['/', '/?game=shut-the-box', '/index.html', '/manual/', '/manual/tables.html']) {
    const { headers, body } = await download(path, { 'accept-encoding': 'gzip, br' });
    assert.deepEqual([headers['content-encoding'], headers.vary], ['gzip', 'Accept-Encoding']);
    const named = String(gunzipSync(body)).match(/(?<=(src=|":)")[^"]*\.js(?=")/g);
    assert.match(named.join(' '), /\/(app|loader)\.js/);
    for (const address of named)
      assert.ok(new URL(address, server.url + path).pathname.startsWith(`${BASE}/`), address);
  }
});

test('each file that the service worker keeps is served, as its list describes it', async () => {
  const files = JSON.parse(/^self\.files = (.*);$/m.exec((await download('/sw.js')).body)[1]);
  assert.ok(files.some(({ url }) => `/${url}` === `${BASE}/domino-table.js`));
  for (const { url, integrity } of files) {
    const { status, body } = await download(`/${url}`);
    const hash = `sha256-${createHash('sha256').update(body).digest('base64')}`;
    assert.deepEqual([status, integrity ?? hash], [200, hash], url);
  }
});

test('with no --game, the page’s policy allows no style attribute', async () => {
  assert.doesNotMatch((await download('/')).headers['content-security-policy'], /unsafe/);
});

test('a health check need not name the host', async () => {
  assert.equal(await statusOf('/healthz'), 200);
});

test('no path leads out of the scripts’ folder', async () => {
  for (const up of [
    '..',
    '%2e%2e',
    '%252e%252e',
    'chunks/../..',
    'games/0/../../..',
    'v/0/..',
    'v/0/../../..',
    '/..',
  ])
    for (const slash of ['/', '\\', '%2f', '%5c'])
      assert.ok([400, 404].includes(await statusOf(`/${up}${slash}server/cli.js`)), up + slash);
});

test('a visitor who leaves in the middle of a request or a script is not logged', async () => {
  for (const request of [
    'POST /player HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 50\r\n\r\ncode=',
    'POST /player HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n5\r\ncode=\r\n',
    'GET /pipworks.js HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n',
    'GET /pipworks.js HTTP/1.1\r\nHost: a\r\nAccept-Encoding: br\r\n\r\n',
    'GET /pipworks.js HTTP/1.1\r\nHost: a\r\n\r\n',
  ]) {
    const socket = sent(request);
    await once(socket, 'data');
    socket.resetAndDestroy();
  }
  assert.equal(await statusOf('/pipworks.js'), 200);
  await server.stop();
  const events = server.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);
  assert.deepEqual(events, ['stopping', 'stopped']);
});
