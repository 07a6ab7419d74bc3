/** A first visit to the static site over a slow line, which the host makes: a worker's requests escape the browser's own throttle. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launch, shown } from '../pages/helpers.js';
import { host, isSaved, ON_A_PHONE, RELEASE } from '../release/helpers.js';

const LINE = { roundTripMs: 150, bytesPerMs: 200 };
const RUNS = 3;

async function firstVisit(browser) {
  const stops = [];
  const site = await host({ after: (stop) => stops.push(stop) });
  const sizes = new Map([...site.files.values()].map((body) => [body, gzipSync(body).length]));
  let [bytes, freeAt] = [0, 0];
  // All replies share the one line.
  site.hold = (body) => {
    bytes += sizes.get(body);
    freeAt = Math.max(freeAt, performance.now() + LINE.roundTripMs) + sizes.get(body) / LINE.bytesPerMs;
    return sleep(freeAt - performance.now());
  };
  let start;
  const before = async (page) => {
    await ON_A_PHONE.before(page);
    start = performance.now();
  };
  const use = async (page) => {
    const figures = [];
    for (const arrives of [() => shown(page, '>>> a.listing'), () => isSaved(page)]) {
      await arrives();
      figures.push([(performance.now() - start) / 1000, bytes / 1000]);
    }
    return figures;
  };
  return browser.visit(site.url, use, { isolated: true, before }).finally(stops[0]);
}

export async function* run() {
  const browser = await launch();
  const visits = [];
  while (visits.length < RUNS) visits.push(await firstVisit(browser));
  await browser.close();
  yield ['Until', 'Seconds', 'kB'];
  for (const [step, name] of ['The games are listed', 'Ready to play offline'].entries()) {
    const [seconds, kB] = visits.map((each) => each[step]).sort(([a], [b]) => a - b)[RUNS >> 1];
    yield [name, seconds.toFixed(1), kB.toFixed(0)];
  }
  for (const name of ['pipworks.zip', 'pipworks-wordpress.zip'])
    yield [name, '', (statSync(join(RELEASE, name)).size / 1000).toFixed(0)];
}
