import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { getMimeType } from 'hono/utils/mime';
import { PHONE, ROOT, shown } from '../pages/helpers.js';

export const RELEASE = join(ROOT, 'release');
const SITE = join(RELEASE, 'site');

/** A space and an accent, as in a folder that somebody has named. */
const FOLDER = encodeURI('/our club/dominó/');

export const unzip = (name) => unzipSync(readFileSync(join(RELEASE, name)));

export function siteFiles() {
  const paths = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(SITE, path))]));
}

/** A plain host: no CORS, no rewriting, and the site in a folder. A test may change its `files`, take it `isDown`, or `hold` each reply back. */
export async function host(t) {
  const site = { files: siteFiles(), isDown: false, missed: [] };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const { pathname } = new URL(request.url, 'http://host');
    const path = pathname.replace(/\/$/, '/index.html').replace(FOLDER, '');
    const body = site.files.get(path);
    if (body) await site.hold?.(body);
    else site.missed.push(pathname);
    response.writeHead(body ? 200 : 404, { 'content-type': getMimeType(path) ?? 'text/plain' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

/** The same site as a later version, in which no chunk has its old name. Its page says `<meta name="next">`. */
export function nextVersion(files) {
  const renamed = (text) =>
    text.replace(/[\w.-]+\.js\b/g, (name) => (files.has(`chunks/${name}`) ? `next-${name}` : name));
  const next = new Map(
    [...files].map(([path, body]) => [renamed(path), /\.js$/.test(path) ? renamed(String(body)) : body]),
  );
  next.set('index.html', String(files.get('index.html')).replace('<title>', '<meta name="next"><title>'));
  const describe = (entry) => {
    const hash = createHash('sha256').update(next.get(entry.url)).digest('base64');
    return { ...entry, revision: entry.revision && hash, integrity: entry.integrity && `sha256-${hash}` };
  };
  const relist = (list) => JSON.stringify(JSON.parse(list).map(describe));
  return next.set('sw.js', next.get('sw.js').replace(/(?<=^self\.files = ).*(?=;$)/m, relist));
}

export const ON_A_PHONE = { isolated: true, before: (page) => page.setViewport({ ...PHONE, height: 640 }) };

export const isSaved = (page) => shown(page, '#offline[data-words=saved]');

/** What axe finds wrong with the whole page. */
export async function violationsIn(page) {
  await page.evaluate(readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target.flat().join(' ')).join(', ')}`,
  );
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
