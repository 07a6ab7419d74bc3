/** The manual's own nginx configuration, with only its ports and paths changed. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromiumOptions, firefoxOptions } from '../../scripts/browsers.mjs';
import { findNginx } from '../../scripts/services.mjs';
import { launch, PHONE, ROOT, serve, short } from '../pages/helpers.js';
import { giveName, linkOf, playTogether, press, says, watchForEnd } from '../pages/room-helpers.js';
import { startServer, until } from '../server/helpers.js';
import { freePort } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'pipworks-nginx-'));
const [site, port] = await Promise.all([serve(), freePort()]);
const server = await startServer({ base: ['--metrics'], args: ['--origin', site.origin] });
const url = `https://127.0.0.1:${port}`;

const certificate =
  'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem -subj /CN=test';
execFileSync('openssl', [...certificate.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
  cwd: folder,
  stdio: 'pipe',
});
const example = /```nginx\n([^]*?)```/
  .exec(readFileSync(join(ROOT, 'docs/server.md'), 'utf8'))[1]
  .replace('listen 443', `listen 127.0.0.1:${port}`)
  .replace('127.0.0.1:8080', `127.0.0.1:${server.port}`)
  .replaceAll('/etc/letsencrypt/live/games.example.org', folder);
const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  .map((name) => `${name}_temp_path ${name};`)
  .join(' ');
writeFileSync(
  join(folder, 'nginx.conf'),
  `daemon off; master_process off; pid pid; events {} http { access_log access.log; ${paths} ${example} }`,
);
const nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });

const browsers = await Promise.all(
  [chromiumOptions(), firefoxOptions()].map((options) => launch({ ...options, acceptInsecureCerts: true })),
);
after(async () => {
  nginx.kill();
  await Promise.all([...browsers.map(({ close }) => close()), site.close(), server.stop()]);
  rmSync(folder, { recursive: true });
});

const ca = readFileSync(join(folder, 'fullchain.pem'));
const statusOf = (path) =>
  new Promise((resolve) =>
    get(url + path, { ca }, (response) => resolve(response.resume().statusCode)).on('error', () => resolve()),
  );
await until(() => statusOf('/healthz'), 'nginx');

test('nginx passes the health check on, and keeps the metrics in', async () => {
  assert.deepEqual([await statusOf('/healthz'), await statusOf('/metrics')], [200, 404]);
});

test('through TLS, Firefox on a club’s page plays Chromium on the server’s own to the end', async () => {
  const [chromium, firefox] = browsers;
  const club = site.add(
    `<script type="module" src="${url}/domino-table.js"></script>${short('domino-table', `server="${url}"`)}`,
  );
  await firefox.visit(club, async (ana) => {
    await press(ana, '[data-name=friends]');
    await giveName(ana, 'Ana');
    const { hash } = new URL(await linkOf(ana));
    const playAlong = async (ben) => {
      await giveName(ben, 'Ben');
      await ben.$eval('[server]', (table) => table.setAttribute('speed', 'instant'));
      await says(ana, '.bar', 'Ben sat down');
      await Promise.all([ana, ben].map(watchForEnd));
      await press(ana, '[data-name=start]');
      const [one, other] = await playTogether([ana, ben]);
      assert.deepEqual(one, other);
    };
    await chromium.visit(`${url}/${hash}`, playAlong, {
      before: (page) => page.setViewport({ ...PHONE, height: 640 }),
    });
    assert.ok(!readFileSync(join(folder, 'access.log'), 'utf8').includes(hash.slice(-10)));
  });
});
