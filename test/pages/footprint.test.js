import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { bytesOf, DIAGRAM_LIMIT, diagramBytes, GAME_LIMITS, LIMITS } from '../bench/size.js';
import { launch, PHONE, play, serve, short, TAGS } from './helpers.js';
import { onlyInCI, sample } from '../matrix.js';
import { until } from '../server/helpers.js';

const [site, browser] = await Promise.all([serve(), launch()]);
const { visit } = browser;
after(() => Promise.all([browser.close(), site.close()]));

const SCRIPT = '<script src="/pipworks.js"></script>';

/** Keeps `pending`, the timers and frames that the page has asked for and not yet had or cancelled. */
const watchWakeUps = (page) =>
  page.evaluateOnNewDocument(() => {
    window.pending = new Set();
    for (const [ask, cancel] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [realAsk, realCancel] = [window[ask], window[cancel]];
      window[ask] = (callback, ...rest) => {
        const id = realAsk(
          (...args) => {
            if (ask !== 'setInterval') window.pending.delete(ask + id);
            callback(...args);
          },
          ...rest,
        );
        window.pending.add(ask + id);
        return id;
      };
      window[cancel] = (id) => (window.pending.delete(ask + id), realCancel(id));
    }
  });

/** With nothing pending, nothing can wake the page. A timer that keeps setting itself never lets it get there. */
async function becomesStill(page, tag) {
  const isStill = (name) =>
    !window.pending.size && !document.querySelector(name)?.shadowRoot.getAnimations().length;
  await page.waitForNetworkIdle({ idleTime: 0 });
  await until(() => page.evaluate(isStill, tag), 'a page with no timer and no animation', 10_000);
}

for (const tag of TAGS) {
  test(`<${tag}> is no heavier than it is allowed to be`, async () => {
    const { first, playable, wholeGame } = await bytesOf(tag, site, browser);
    assert.ok(playable <= LIMITS[tag], `${playable} bytes, and the limit is ${LIMITS[tag]}`);
    assert.ok(wholeGame <= GAME_LIMITS[tag], `${wholeGame} in a game, and the limit is ${GAME_LIMITS[tag]}`);
    assert.deepEqual(
      first.filter((path) => /article|register|review/.test(path)),
      [],
    );
  });
}

test('<domino-diagram> is within its budget', async () => {
  const bytes = await diagramBytes(site, browser);
  assert.ok(bytes <= DIAGRAM_LIMIT, `${bytes} bytes`);
});

for (const tag of sample(TAGS, 0)) {
  onlyInCI(test)(`200 mounts of <${tag}> leave no table, listener, timer or heap behind`, async () => {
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
        await becomesStill(page, tag);
        const before = await measure();
        await mountMany(html, 200);
        await becomesStill(page, tag);
        const now = await measure();
        // The browser itself may hold on to the last table that it laid out.
        assert.ok((await page.evaluate(() => window.gone.filter((ref) => ref.deref()).length)) <= 2);
        assert.ok(now.JSEventListeners <= before.JSEventListeners);
        assert.ok(
          now.JSHeapUsedSize - before.JSHeapUsedSize < 500_000,
          `the heap grew by ${now.JSHeapUsedSize - before.JSHeapUsedSize}`,
        );
      },
      { before: watchWakeUps },
    );
  });

  test(`an idle <${tag}> runs no timer and no animation`, async () => {
    await visit(
      site.add(SCRIPT + short(tag, 'speed="fast"')),
      async (page) => {
        await play(page, tag, { most: 2 });
        await becomesStill(page, tag);
      },
      { before: watchWakeUps },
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
