import assert from 'node:assert/strict';
import { after, afterEach, describe, test } from 'node:test';
import { chromiumOptions, findFirefox, firefoxOptions } from '../../scripts/browsers.mjs';
import { onlyInCI, sample } from '../matrix.js';
import { awaitTurn, launch, play, serve, short, shown, textOf } from './helpers.js';

const site = await serve();
after(() => site.close());
afterEach(() => (site.refuses = () => false));

const TAG = 'shut-the-box';
const MODULE = `<script type="module" src="/${TAG}.js"></script>`;
const expected = /404|dynamically imported module|Loading failed|MIME type/;

const refuse = (chunk) => (site.refuses = (path) => path.startsWith(`/chunks/${chunk}-`));
const press = async (page, selector) => (await shown(page, `${TAG} >>> ${selector}`)).click();
const saves = (page) => page.$$eval(TAG, (tables) => tables.map((table) => table.save()));
const stored = (page) => page.evaluate('sessionStorage.length + localStorage.length');
const set = (page, name, value) =>
  page.$eval(TAG, (table, ...attribute) => table.setAttribute(...attribute), name, value);

const finish = (page) =>
  page.$eval(TAG, ({ game }) => {
    while (game.legalMoves().length) game.play(game.legalMoves()[0]);
  });
const openMenu = (page) => press(page, '[data-name=menu]');

async function openSettings(page) {
  await openMenu(page);
  await press(page, '[data-name=settings]');
}

/** Takes the offer, once the network is back but for `stillRefused`. */
async function reload(page, stillRefused) {
  const button = await shown(page, `${TAG} >>> [data-name=reload]`);
  refuse(stillRefused);
  await Promise.all([page.waitForNavigation(), button.click()]);
  await page.$$eval(TAG, (tables) => Promise.all(tables.map((table) => table.updateComplete)));
}

/** For each chunk: the tag's attributes, what asks for the chunk, and what shows that it has come. */
const CHUNKS = Object.entries({
  register: { use: openMenu, gives: '[data-name=help]' },
  guide: { use: openMenu, gives: '[data-name=help]' },
  solver: { attributes: 'hints', use: (page) => press(page, '[title=Hint]'), gives: '[part=hint] li' },
  es: { attributes: 'lang="es"', gives: '[title="Menú"]' },
  article: { attributes: 'heading="Club"', gives: '[part=heading] b' },
});

// Firefox is the browser that needs the reload: Chromium asks for a chunk again.
const options = findFirefox() ? firefoxOptions() : chromiumOptions();

describe(`a chunk that fails once, in ${options.browser ?? 'chromium'}`, async () => {
  const { visit, close } = await launch(options);
  after(close);
  const visitTables = (html, use) => visit(site.add(MODULE + html), use, { expected });
  const BARE = `<${TAG} speed="instant"></${TAG}>`;

  for (const [chunk, { attributes = '', use, gives }] of sample(CHUNKS)) {
    test(`"${chunk}" comes with the reload that is offered, and a bare tag keeps its game`, () => {
      refuse(chunk);
      return visitTables(BARE.replace('>', ` ${attributes}>`), async (page) => {
        await play(page, TAG, { most: 1 });
        await use?.(page);
        const before = await saves(page);
        assert.equal(await stored(page), 0);
        await reload(page);
        assert.deepEqual([await saves(page), await stored(page)], [before, 0]);
        await use?.(page);
        await shown(page, `${TAG} >>> ${gives}`);
        assert.equal(await page.$(`${TAG} >>> .notice`), null);
      });
    });
  }

  onlyInCI(test)('the settings come with it', () =>
    visitTables(BARE, async (page) => {
      await openMenu(page);
      await shown(page, `${TAG} >>> [data-name=settings]`);
      refuse('register');
      await press(page, '[data-name=settings]');
      await reload(page);
      await openSettings(page);
      await shown(page, `${TAG} >>> .sitter`);
    }),
  );

  test('it is offered for the rooms, though the page’s own game starts in their place', () => {
    refuse('rooms');
    return visitTables(BARE.replace('>', ` server="${site.origin}" room="club">`), async (page) => {
      await awaitTurn(page, TAG);
      await shown(page, `${TAG} >>> .notice [data-name=reload]`);
    });
  });

  onlyInCI(test)('the review comes with it, on the finished game', () => {
    refuse('review');
    return visitTables(BARE, async (page) => {
      await finish(page);
      await press(page, '[data-name=review]');
      await reload(page);
      await press(page, '[data-name=review]');
      await page.waitForSelector(`${TAG} >>> [part~=result]`, { hidden: true });
    });
  });

  onlyInCI(test)('so does the par of a lone player’s result', () => {
    refuse('solver');
    return visitTables(BARE, async (page) => {
      await finish(page);
      await reload(page);
      await page.waitForFunction(
        (verdict) => /\d\.\d/.test(verdict.textContent),
        { polling: 10 },
        await shown(page, `${TAG} >>> .verdict`),
      );
    });
  });

  test('every table on the page keeps its own game, and the player’s settings', () =>
    visitTables(BARE.repeat(3), async (page) => {
      await openSettings(page);
      await (await shown(page, `${TAG} >>> [name=theme]`)).select('wood');
      await page.keyboard.press('Escape');
      const before = await saves(page);
      refuse('de');
      await set(page, 'lang', 'de');
      await reload(page);
      assert.deepEqual(await saves(page), before);
      assert.deepEqual(await page.$$eval(TAG, (tables) => tables.map(({ looks }) => looks.theme)), [
        'wood',
        'felt',
        'felt',
      ]);
      await page.reload();
      assert.notEqual((await saves(page))[0].seed, before[0].seed, 'a reload that is not ours keeps nothing');
    }));

  test('a game that waits for a chunk outlasts a second failure', () => {
    refuse('es');
    return visitTables(short(TAG, 'lang="es" moves="roll"'), async (page) => {
      await play(page, TAG, { most: 1 });
      const before = await saves(page);
      await reload(page, 'article');
      await reload(page);
      assert.deepEqual(await saves(page), before);
    });
  });

  test('a replay is still the page’s own, with its comments', () => {
    refuse('es');
    return visitTables(short(TAG, 'lang="es" mode="replay" moves="{Watch this} roll"'), async (page) => {
      await reload(page);
      assert.match(await textOf(page, `${TAG} >>> [part=commentary]`), /Watch this/);
    });
  });

  test('a browser that will store nothing is not reloaded, and says why', () => {
    refuse('guide');
    return visitTables(BARE, async (page) => {
      await awaitTurn(page, TAG);
      await page.evaluate(
        'Storage.prototype.setItem = () => { throw new Error("full") }; window.isSame = true',
      );
      await press(page, '[data-name=menu]');
      await press(page, '[data-name=reload]');
      assert.match(await textOf(page, `${TAG} >>> .notice p`), /will not survive a reload/);
      assert.equal(await page.evaluate('window.isSame'), true);
    });
  });
});
