import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, ROOT, serve, shown } from '../pages/helpers.js';

const built = join(ROOT, 'storybook-static');
const [site, { visit, close }] = await Promise.all([serve(built, { mayCache: true }), launch()]);
after(() => Promise.all([close(), site.close()]));

for (const { id, type } of Object.values(
  JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries,
)) {
  test(`${id} renders without an error`, async () => {
    await visit(`${site.origin}/iframe.html?id=${id}&viewMode=${type}`, async (page) => {
      await shown(
        page,
        `#storybook-${type === 'docs' ? 'docs' : 'root'} >>> :is([part=scoreboard], svg[role=img], div[role=img])`,
      );
      assert.equal(await page.$('>>> [part~=error]'), null);
    });
  });
}

const onLaptop = { before: (page) => page.setViewport({ width: 1280, height: 800 }) };
const canvasOf = async (page) => (await shown(page, '#storybook-preview-iframe')).contentFrame();

test('the front page has Roll in sight on a laptop', async () => {
  await visit(
    `${site.origin}/index.html`,
    async (page) => {
      const roll = await shown(
        await canvasOf(page),
        'pipworks-lab >>> dice-cards-game >>> .controls .primary',
      );
      assert.ok(await roll.isIntersectingViewport({ threshold: 1 }));
    },
    onLaptop,
  );
});

test('“Set number” starts from the value in play', async () => {
  await visit(
    `${site.origin}/index.html?path=/story/games-dominoes--draw`,
    async (page) => {
      const canvas = await canvasOf(page);
      await shown(canvas, 'domino-table >>> [part=scoreboard]');
      await page.locator('[id^=set-][id$=-target]').click();
      await page.waitForFunction(() => document.querySelector('input[name=target]')?.value === '150');
      assert.equal(await canvas.$eval('domino-table', (table) => table.getAttribute('target')), '150');
      assert.equal(await canvas.$('>>> [part~=error]'), null);
    },
    onLaptop,
  );
});
