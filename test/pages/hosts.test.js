import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { sample } from '../matrix.js';
import { awaitTurn, launch, phaseOf, play, ROOT, serve, settled, short, shown, TAGS } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(ROOT), launch()]);
after(() => Promise.all([close(), site.close()]));

const SCRIPT = '<script src="/dist/browser/pipworks.js"></script>';
const moduleFor = (tag) => `<script type="module" src="/dist/browser/${tag}.js"></script>`;
const click = async (page, selector) => (await shown(page, selector)).click();
const movesOf = (page, tag) => page.$eval(tag, (table) => table.game.history().length);
const onPhone = {
  before: (page) => page.setViewport({ width: 360, height: 700, isMobile: true, hasTouch: true }),
};

/** Each host shows `html` in the second of three slides, and has `slide()` to say which is on show. */
const HOSTS = {
  'reveal.js': (html) => `<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">${SCRIPT}
    <div class="reveal"><div class="slides"><section>1</section><section>${html}<p>Text</p></section><section>3</section></div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>
      Reveal.initialize({ transition: 'none', scrollActivationWidth: 0, width: innerWidth * 1.1, height: innerHeight * 1.1 }).then(() => {
        Reveal.slide(1);
        slide = () => Reveal.getIndices().h;
      });
    </script>`,
  Swiper: (html) => `<link rel="stylesheet" href="/node_modules/swiper/swiper-bundle.css">${SCRIPT}
    <div class="swiper"><div class="swiper-wrapper">${['1', `${html}<p>Text</p>`, '3'].map((each) => `<div class="swiper-slide">${each}</div>`).join('')}</div></div>
    <script src="/node_modules/swiper/swiper-bundle.js"></script>
    <script>
      const swiper = new Swiper('.swiper', { initialSlide: 1, speed: 0, keyboard: true, longSwipesRatio: 0.05 });
      slide = () => swiper.activeIndex;
    </script>`,
};

const DRAGS = {
  mouse: ({ mouse }) => [
    (x, y) => mouse.move(x, y).then(() => mouse.down()),
    (x, y) => mouse.move(x, y),
    () => mouse.up(),
  ],
  finger: ({ touchscreen: touch }) => [
    (x, y) => touch.touchStart(x, y),
    (x, y) => touch.touchMove(x, y),
    () => touch.touchEnd(),
  ],
};

async function dragBy(page, how, { x, y }, across) {
  const [start, move, end] = DRAGS[how](page);
  await start(x, y);
  for (let step = 1; step <= 8; step++) await move(x + (across * step) / 8, y);
  await end();
}

for (const [index, [host, around]] of Object.entries(HOSTS).entries()) {
  const slideOf = async (page) => (await page.waitForFunction('window.slide && String(slide())')).jsonValue();

  for (const tag of sample(TAGS, index)) {
    test(`in ${host}, <${tag}> is played by keys and takes a name, and the slide stays`, async () => {
      await visit(site.add(around(short(tag, 'style="height: 600px"'))), async (page) => {
        await slideOf(page);
        await (await awaitTurn(page, tag)).focus();
        const made = await movesOf(page, tag);
        for (const key of ['ArrowRight', 'ArrowLeft', 'Space', 'ArrowDown', 'Space'])
          await page.keyboard.press(key);
        assert.ok((await movesOf(page, tag)) > made);
        await click(page, `${tag} >>> [data-name=menu]`);
        await click(page, `${tag} >>> [data-name=settings]`);
        await click(page, `${tag} >>> .sitter input`);
        await page.keyboard.type('Hon. Bo Penn');
        await page.keyboard.press('ArrowLeft');
        assert.equal(await page.$eval(`${tag} >>> .sitter input`, ({ value }) => value), 'Hon. Bo Penn');
        assert.equal(await slideOf(page), '1');
        await page.evaluate(() => document.activeElement.blur());
        await page.keyboard.press('ArrowRight');
        assert.equal(await slideOf(page), '2');
      });
    });
  }

  for (const how of host === 'Swiper' ? ['mouse', 'finger'] : ['finger']) {
    test(`in ${host}, a ${how} on a tile moves only the tile, and on the cloth the slide`, async () => {
      await visit(
        site.add(around(short('domino-table', 'style="height: 600px"'))),
        async (page) => {
          await slideOf(page);
          await awaitTurn(page, 'domino-table');
          const order = () =>
            page.$$eval('domino-table >>> .held', (all) => all.map(({ dataset }) => dataset.tile));
          const before = await order();
          const pointOf = async (selector) =>
            (await shown(page, `domino-table >>> ${selector}`)).clickablePoint();
          await dragBy(page, how, await pointOf('.held'), 150);
          assert.equal(await slideOf(page), '1');
          assert.ok((await order()).indexOf(before[0]) > 0);
          await dragBy(page, how, await pointOf('.lens'), -150);
          assert.equal(await slideOf(page), '2');
        },
        how === 'finger' ? onPhone : {},
      );
    });
  }
}

/** The share of two pictures' colour values that differ by more than a second painting's rounding. */
async function shareChanged(...pictures) {
  const [a, b] = await Promise.all(
    pictures.map(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 24).length / a.length;
}

for (const tag of sample(TAGS, 2)) {
  test(`<${tag}> looks the same under automatic dark mode, and is printed whole, in its colours`, async () => {
    const pieces =
      '<pipworks-die></pipworks-die><pipworks-card card="5S"></pipworks-card><pipworks-tile tile="6-4"></pipworks-tile>';
    const html = `<style>html, body { margin: 0; width: 700px } main { position: relative; color-scheme: only light; background: #888 } main > * { color-scheme: normal }</style>
      ${SCRIPT}<main><div>${short(tag, 'theme="paper"')}${pieces}</div></main>`;
    await visit(site.add(html), async (page) => {
      await play(page, tag, { most: 1 });
      await page.mouse.move(0, 0);
      const main = await page.$('main');
      const light = await main.screenshot({ encoding: 'base64' });
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
      const session = await page.createCDPSession();
      await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      const changed = await page.evaluate(shareChanged, light, await main.screenshot({ encoding: 'base64' }));
      assert.ok(changed < 0.001, `${changed} of the picture has changed`);

      await page.emulateMediaType('print');
      const [widthOnPaper, room] = await page.$eval(tag, (table) => {
        table.style.width = '350px';
        return [table.shadowRoot.querySelector('.frame'), table].map(
          (each) => each.getBoundingClientRect().width,
        );
      });
      assert.ok(Math.abs(widthOnPaper - room) < 1, `${widthOnPaper} px in ${room}`);
      assert.equal(await page.$eval(`${tag} >>> .frame`, (frame) => frame.clientWidth), 700);
      const adjusted = await page.$$eval(
        `${tag} >>> :is(.table, .leaf, [part~=tile]), main > div > :not(${tag})`,
        (all) => all.map((each) => getComputedStyle(each).printColorAdjust),
      );
      assert.deepEqual([...new Set(adjusted)], ['exact']);
    });
  });

  test(`<${tag}> plays after what Prototype.js and MooTools do to the built-ins`, async () => {
    const old = `<script>
      Array.from = (list) => [].slice.call(list);
      delete Array.prototype.entries;
      Event = function () { throw new Error('This is no Event.'); };
    </script>`;
    await visit(site.add(old + moduleFor(tag) + short(tag, 'players="Ana, bot:hard"')), async (page) => {
      await play(page, tag);
      assert.equal(await phaseOf(page, tag), 'over');
    });
  });

  test(`<${tag}> plays under a list of Trusted Types policies that names lit-html`, async () => {
    const policy = {
      'content-security-policy': "require-trusted-types-for 'script'; trusted-types site lit-html",
    };
    await visit(site.add(moduleFor(tag) + short(tag), policy), async (page) => {
      assert.ok((await play(page, tag, { most: 2 })) > 0);
    });
  });

  test(`<${tag}> plays on in a pop-up, bots too`, async () => {
    await visit(site.add(SCRIPT + short(tag)), async (page) => {
      await play(page, tag, { most: 1 });
      const [popup] = await Promise.all([
        new Promise((resolve) => page.once('popup', resolve)),
        page.$eval(tag, (table) => void open('', '', 'width=900,height=900').document.body.append(table)),
      ]);
      await play(popup, tag, { most: 1 });
      await popup.$eval(
        tag,
        (table) => Object.assign(table, { speed: 'fast', players: 'bot, bot' }).updateComplete,
      );
      await popup.waitForFunction((name) => document.querySelector(name).game.history().length > 1, {}, tag);
      await popup.close();
    });
  });
}

test('a self-closed tag shows the rest of a page that is still being read', async () => {
  const warnings = [];
  const before = (page) => page.on('console', (message) => warnings.push(message.text()));
  await visit(site.add(`${SCRIPT}<body><shut-the-box /><p>Text</p>`), (page) => shown(page, 'p'), { before });
  assert.match(warnings.join(), /no end tag/);
});

test('sounds that a browser holds back are dropped, and do not burst out later', async () => {
  // As in Safari: `resume` waits until it is called within a press.
  const blocked = `<script>
    started = 0;
    const waiting = [];
    let isPressed = false;
    addEventListener('click', () => {
      isPressed = true;
      setTimeout(() => (isPressed = false));
    }, true);
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      const answer = new Promise((resolve) => waiting.push(resolve));
      if (isPressed) resume.call(this).then(() => waiting.splice(0).forEach((resolve) => resolve()));
      return answer;
    };
    AudioBufferSourceNode.prototype.start = () => started++;
  </script>`;
  const table = `<shut-the-box sound speed="instant" script='{"rolls":[[1,2],[6,5],[4,4]]}'></shut-the-box>`;
  await visit(site.add(blocked + SCRIPT + table), async (page) => {
    await page.mouse.click(1, 1);
    await page.waitForFunction('!isPressed');
    await page.$eval('shut-the-box', ({ game }) => {
      for (let made = 0; made < 4; made++) game.play(game.legalMoves()[0]);
    });
    await page.waitForFunction('waiting.length');
    await settled(page, 'shut-the-box');
    // The page's clock is ours: those sounds grow old, and the next one cannot, however slow the machine is.
    await page.evaluate(() => {
      const later = performance.now() + 500;
      performance.now = () => later;
    });
    assert.equal(await page.evaluate('started'), 0);
    await play(page, 'shut-the-box', { most: 1 });
    const bursts = await (await page.waitForFunction('started')).jsonValue();
    assert.equal(bursts, 7, 'one roll is seven bursts');
  });
});
