/** What a page has to fetch before a bare tag can be played. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { awaitTurn, BUILT, launch, serve, shown } from '../pages/helpers.js';

/** In gzipped bytes. Where a tag misses its `budget`, the `limit` that the tests hold it to is its present size, rounded up. */
export const BUDGETS = {
  'dice-cards-game': { budget: 48_000, limit: 69_500 },
  'shut-the-box': { budget: 48_000, limit: 68_500 },
  'domino-table': { budget: 58_000, limit: 91_500 },
  'domino-qq': { budget: 50_000, limit: 72_000 },
  'domino-42': { budget: 52_000, limit: 74_000 },
  'mexican-train': { budget: 56_000, limit: 82_000 },
  'chicken-foot': { budget: 56_000, limit: 81_500 },
};

export const DIAGRAM_BUDGET = 15_000;

/** The faces are fetched after the first paint, and nothing waits for them. */
const isFaces = (path) => path.includes('/faces-');

const gzipped = (path) => gzipSync(readFileSync(join(BUILT, path)), { level: 9 }).length;

export async function bytesUntilPlayable(tag, site, browser) {
  site.requests.length = 0;
  await browser.visit(site.add(`<script type="module" src="/${tag}.js"></script><${tag}></${tag}>`), (page) =>
    awaitTurn(page, tag),
  );
  return site.requests.filter((path) => !isFaces(path)).reduce((bytes, path) => bytes + gzipped(path), 0);
}

export async function diagramBytes(site, browser) {
  site.requests.length = 0;
  await browser.visit(
    site.add(
      '<script type="module" src="/domino-diagram.js"></script><domino-diagram line="6-4"></domino-diagram>',
    ),
    (page) => shown(page, '>>> svg'),
  );
  return site.requests.reduce((bytes, path) => bytes + gzipped(path), 0);
}

export async function* run() {
  const [site, browser] = await Promise.all([serve(), launch()]);
  const kB = (bytes) => (bytes / 1000).toFixed(1);
  yield ['File', 'Gzipped kB', 'Target kB'];
  for (const [tag, { budget }] of Object.entries(BUDGETS)) {
    const bytes = await bytesUntilPlayable(tag, site, browser);
    yield [`\`${tag}.js\` and its chunks`, kB(bytes), `${budget / 1000}${bytes > budget ? ' (missed)' : ''}`];
  }
  yield ['`domino-diagram.js` and its chunk', kB(await diagramBytes(site, browser)), DIAGRAM_BUDGET / 1000];
  const faces = readdirSync(join(BUILT, 'chunks'))
    .map((name) => `/chunks/${name}`)
    .find(isFaces);
  yield ['The faces, after the first paint', kB(gzipped(faces)), ''];
  yield ['`pipworks.js`, with everything', kB(gzipped('pipworks.js')), ''];
  await browser.close();
  site.close();
}
