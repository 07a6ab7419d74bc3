import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, bytesUntilPlayable, DIAGRAM_LIMIT, diagramBytes } from '../bench/size.js';
import { launch, PHONE, play, serve, short, TAGS } from './helpers.js';
import { onlyInFull, sample } from '../matrix.js';

const [site, browser] = await Promise.all([serve(), launch()]);
const { visit } = browser;
after(() => Promise.all([browser.close(), site.close()]));

const SCRIPT = '<script src="/pipworks.js"></script>';

/** Counts each timer and frame that the page asks for. */
const countWakeUps = (page) =>
  page.evaluateOnNewDocument(() => {
    window.wakeUps = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const real = window[name];
      window[name] = (callback, ...rest) => real((...args) => (window.wakeUps++, callback(...args)), ...rest);
    }
  });

async function isStill(page, tag) {
  const before = await page.evaluate('wakeUps');
  await sleep(1500);
  const running = (name) => document.querySelector(name)?.shadowRoot.getAnimations().length ?? 0;
  assert.deepEqual([await page.evaluate('wakeUps'), await page.evaluate(running, tag)], [before, 0]);
}

for (const tag of TAGS) {
  test(`<${tag}> is no heavier than it is allowed to be`, async () => {
    const bytes = await bytesUntilPlayable(tag, site, browser);
    assert.ok(bytes <= LIMITS[tag], `${bytes} bytes, and the limit is ${LIMITS[tag]}`);
    assert.deepEqual(
      site.requests.filter((path) => /article|register|review/.test(path)),
      [],
    );
  });
}

test('<domino-diagram> is within its budget', async () => {
  const bytes = await diagramBytes(site, browser);
  assert.ok(bytes <= DIAGRAM_LIMIT, `${bytes} bytes`);
});

for (const tag of sample(TAGS, 0)) {
  onlyInFull(test)(`200 mounts of <${tag}> leave no table, listener, timer or heap behind`, async () => {
    await visit(
      site.add(SCRIPT),
      async (page) => {
        const mountMany = (html, count) =>
          page.evaluate(
            async (markup, times) => {
              window.gone ??= [];
              for (let mounted = 0; mounted < times; mounted++) {
                document.body.innerHTML = markup;
                const table = document.body.firstElementChild;
                await table.updateComplete;
                await new Promise((resolve) => setTimeout(resolve));
                window.gone.push(new WeakRef(table), new WeakRef(table.game.actor));
                table.remove();
              }
              await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
            },
            html,
            count,
          );
        const devtools = await page.createCDPSession();
        const measure = async () => {
          for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
          return page.metrics();
        };
        const html = `<${tag} players="bot, bot" storage-key="heap"></${tag}>`;
        await mountMany(html, 60);
        const before = await measure();
        await mountMany(html, 200);
        await isStill(page, tag);
        const now = await measure();
        // The browser itself may hold on to the last table that it laid out.
        assert.ok((await page.evaluate(() => window.gone.filter((ref) => ref.deref()).length)) <= 2);
        assert.ok(now.JSEventListeners <= before.JSEventListeners);
        assert.ok(
          now.JSHeapUsedSize - before.JSHeapUsedSize < 500_000,
          `the heap grew by ${now.JSHeapUsedSize - before.JSHeapUsedSize}`,
        );
      },
      { before: countWakeUps },
    );
  });

  test(`an idle <${tag}> runs no timer and no animation`, async () => {
    await visit(
      site.add(SCRIPT + short(tag, 'speed="fast"')),
      async (page) => {
        await play(page, tag, { most: 2 });
        await sleep(1500);
        await isStill(page, tag);
      },
      { before: countWakeUps },
    );
  });

  test(`<${tag}> animates nothing under reduced motion, and plays in forced colours`, async () => {
    const features = [
      { name: 'prefers-reduced-motion', value: 'reduce' },
      { name: 'forced-colors', value: 'active' },
    ];
    const before = async (page) =>
      (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
    await visit(
      site.add(SCRIPT + short(tag, 'speed="fast"')),
      async (page) => {
        await page.$eval(tag, (table) => {
          window.animations = 0;
          table.addEventListener('game-move', () =>
            requestAnimationFrame(() => (window.animations += table.shadowRoot.getAnimations().length)),
          );
        });
        assert.ok((await play(page, tag, { most: 3 })) > 0);
        assert.equal(await page.evaluate('animations'), 0);
      },
      { before },
    );
  });

  test(`a swipe that starts on <${tag}> scrolls the page`, async () => {
    const before = (page) => page.setViewport({ ...PHONE, height: 640 });
    await visit(
      site.add(`${SCRIPT}${short(tag)}<div style="height: 2000px"></div>`),
      async (page) => {
        await page.touchscreen.touchStart(180, 260);
        for (const y of [230, 190, 150, 110]) await page.touchscreen.touchMove(180, y);
        await page.touchscreen.touchEnd();
        await page.waitForFunction(() => scrollY > 50);
      },
      { before },
    );
  });
}
