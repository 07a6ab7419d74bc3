import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { awaitTurn, launch, PHONE, serve, short, shown } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

/** `use` gets a function that puts fingers, each as `[id, x, y]`, on the screen. */
const onPhone = (attributes, use) =>
  visit(
    site.add(
      `<body style="margin: 0"><script src="/pipworks.js"></script>${short('domino-table', attributes)}`,
    ),
    async (page) => {
      await awaitTurn(page, 'domino-table');
      const devtools = await page.createCDPSession();
      const touch = async (type, ...fingers) => {
        const touchPoints = fingers.map(([id, x, y]) => ({ id, x, y }));
        await devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
      };
      await use(page, touch, async (selector) =>
        (await shown(page, `domino-table >>> ${selector}`)).boundingBox(),
      );
    },
    { before: (page) => page.setViewport({ ...PHONE, height: 640 }) },
  );

test('two fingers pinch the line, and not the page', () =>
  onPhone('', async (page, touch, boxOf) => {
    await page.$eval('domino-table', ({ game }) => {
      while (game.view().line.length < 8 || game.view().turn) game.play(game.legalMoves()[0]);
    });
    const before = await boxOf('.latest');
    await touch('Start', [0, 150, 300], [1, 210, 300]);
    for (const by of [10, 20, 30]) await touch('Move', [0, 150 - by, 300], [1, 210 + by, 300]);
    await touch('End');
    assert.equal(((await boxOf('.latest')).width / before.width).toFixed(1), '2.0');
    assert.equal(await page.evaluate('visualViewport.scale'), 1);
  }));

test('a second finger does not disturb a drag', () =>
  onPhone('', async (page, touch, boxOf) => {
    const { x, y } = await boxOf('.held');
    await touch('Start', [0, x + 20, y + 40]);
    await touch('Move', [0, x + 20, y - 60]);
    const dragged = await boxOf('[data-dragged]');
    await touch('Start', [0, x + 20, y - 60], [1, x + 20, y - 20]);
    await touch('Move', [0, x + 20, y - 60], [1, x + 150, y - 200]);
    assert.deepEqual(await boxOf('[data-dragged]'), dragged);
  }));

test('a swipe up from the rack that stops short of the field plays nothing, nor does a flick, and a quick drag plays', () =>
  onPhone('speed="normal"', async (page, touch, boxOf) => {
    const { x, y } = await boxOf('.held');
    for (const [way, ms] of [
      [60, 1000],
      [200, 100],
      [200, 190],
    ]) {
      // The table's clock is ours, so that the swipe takes as long as is said here.
      await page.evaluate((took) => {
        let down;
        const once = { once: true, capture: true };
        addEventListener('pointerdown', (event) => (down = event), once);
        addEventListener(
          'pointerup',
          (event) => Object.defineProperty(event, 'timeStamp', { value: down.timeStamp + took }),
          once,
        );
      }, ms);
      assert.equal(await page.$eval('domino-table', ({ game }) => game.history().length), 0);
      await touch('Start', [0, x + 20, y + 40]);
      await touch('Move', [0, x + 20, y + 40 - way]);
      await touch('End');
      await page.$eval('domino-table', (table) =>
        table.shadowRoot.getAnimations().forEach((each) => each.finish()),
      );
    }
    assert.ok((await page.$eval('domino-table', ({ game }) => game.history().length)) > 0);
  }));

test('a dragged tile starts no fling, which would swallow the next tap, and a double tap leaves a tile picked', () =>
  onPhone(
    `script='{"deals":[{"hands":[["6-1","6-5","1-0"],["5-1","2-2"]]}]}' players="Ana, Ben" variant="block" lead="winner"`,
    async (page, touch, boxOf) => {
      await page.$eval('domino-table', async (table) => {
        table.game.play({ type: 'play', tile: '6-5' });
        table.game.play(table.game.legalMoves()[0]);
        await table.updateComplete;
        table.shadowRoot.querySelector('[data-name=reveal]').click();
        table.shadowRoot.addEventListener('touchmove', (event) => (window.wasKept = event.defaultPrevented));
      });
      const { x, y } = await boxOf('.held.playable');
      await touch('Start', [0, x + 20, y + 40]);
      for (const by of [30, 40]) await touch('Move', [0, x + 20 + by, y + 40]);
      await touch('Cancel');
      await page.mouse.click(x + 20, y + 40, { count: 2 });
      assert.deepEqual(
        [await page.evaluate('wasKept'), (await page.$$('domino-table >>> .ghost')).length],
        [true, 2],
      );
    },
  ));
