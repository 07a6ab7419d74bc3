import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { startServer } from './helpers.js';

const server = await startServer();
after(() => server.stop());

const [CHUNK] = readdirSync(new URL('../../dist/browser/chunks', import.meta.url));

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
    ['HEAD', '/healthz', 200, 'text/plain', 'no-store', null],
    ['GET', '/admission', 200, 'application/json', 'no-store', '*'],
    ['GET', '/kit.js', 200, 'text/javascript', 'no-cache', '*'],
    ['GET', '/embed.html', 200, 'text/html', 'no-cache', '*'],
    ['GET', `/chunks/${CHUNK}`, 200, 'text/javascript', 'max-age=31536000, immutable', '*'],
    ['GET', '/chunks/none.js', 404, 'text/plain', 'no-store', null],
    ['POST', '/', 404, 'text/html', 'no-store', null],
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

test('a script is compressed, and a page on another site can revalidate it', async () => {
  const first = await fetch(`${server.url}/kit.js`);
  await first.text();
  assert.equal(first.headers.get('content-encoding'), 'gzip');
  const again = await fetch(`${server.url}/kit.js`, {
    headers: { 'if-none-match': first.headers.get('etag') },
  });
  assert.deepEqual([again.status, again.headers.get('access-control-allow-origin')], [304, '*']);
});

test('a health check need not name the host', async () => {
  assert.equal(await statusOf('/healthz'), 200);
});

test('no path leads out of the scripts’ folder', async () => {
  for (const up of ['..', '%2e%2e', '%252e%252e', 'chunks/../..', 'games/0/../../..', '/..'])
    for (const slash of ['/', '\\', '%2f', '%5c'])
      assert.ok([400, 404].includes(await statusOf(`/${up}${slash}server/cli.js`)), up + slash);
});

test('a visitor who leaves in the middle of a form or a script is not logged', async () => {
  for (const request of [
    'POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 50\r\n\r\ncode=',
    'POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n5\r\ncode=\r\n',
    'GET /pipworks.js HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n',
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
