import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { HIGH_TILE_SOURCE, withImports } from '../kit/examples.js';
import { launch, serve, shown } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

/** High Tile, with each `[from, to]` changed in it. */
function pageWith(...changes) {
  const code = changes.reduce((text, change) => text.replace(...change), HIGH_TILE_SOURCE);
  const module = withImports(code.replace(/^.*createGame.*$/gm, ''), () => '/kit.js');
  return site.add(`<script type="module">${module}</script><high-tile seed="1" speed="instant"></high-tile>`);
}

const TILE = '>>> .rack button:enabled';
const movesIn = (page) => page.$eval('high-tile', ({ game }) => game.history());

test('a new board has the arrow keys', () =>
  visit(pageWith(), async (page) => {
    await (await shown(page, TILE)).focus();
    const hand = await page.$eval('high-tile', ({ game }) => game.view(0).hand);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    assert.equal((await movesIn(page))[0].tile, hand[1]);
  }));

test('Escape drops what a new board says is half chosen', () =>
  visit(
    pageWith(
      [
        'board: ({ play }) => ({',
        'board: ({ redraw }) => ({ status: () => window.picked, reset: () => (window.picked = undefined),',
      ],
      ["play({ type: 'play', tile })", "redraw((window.picked = 'Where to?'))"],
    ),
    async (page) => {
      await (await shown(page, TILE)).click();
      await shown(page, '>>> ::-p-text(Where to?)');
      await page.keyboard.press('Escape');
      await page.waitForSelector('>>> ::-p-text(Where to?)', { hidden: true });
      assert.equal(await page.evaluate('window.picked'), undefined);
    },
  ));

test('a board that plays no legal move is told so', () =>
  visit(
    pageWith(["play({ type: 'play', tile })", "play({ type: 'play' })"]),
    async (page) => {
      const told = new Promise((resolve) => page.once('console', (message) => resolve(message.text())));
      await (await shown(page, TILE)).click();
      assert.match(await told, /board of <high-tile> played .*play.*, which is none of .*"tile"/);
      assert.deepEqual(await movesIn(page), []);
    },
    { expected: /the board of/ },
  ));
