import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, ROOT, serve, shown } from '../pages/helpers.js';

const built = join(ROOT, 'storybook-static');
const [site, { visit, close }] = await Promise.all([serve(built, { mayCache: true }), launch()]);
after(() => Promise.all([close(), site.close()]));

const entries = Object.values(JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries);

/** The panel's own check would run after each story, and nothing here reads it. */
const WITHOUT_AXE = 'globals=a11y.manual:!true';

/** As a press in the sidebar does. It spares loading Storybook anew for each story. */
function switchTo({ id, type }) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve, reject) => {
    channel.once(type === 'docs' ? 'docsRendered' : 'storyRendered', () => resolve());
    for (const failure of ['storyMissing', 'storyErrored', 'storyThrewException'])
      channel.once(failure, (detail) => reject(new Error(`${failure}: ${JSON.stringify(detail)}`)));
    channel.emit('setCurrentStory', { storyId: id, viewMode: type });
  });
}

for (const title of new Set(entries.map((entry) => entry.title))) {
  const stories = entries.filter((entry) => entry.title === title);
  const [first] = stories;
  test(`the stories of ${title} log no error`, (t) =>
    visit(`${site.origin}/iframe.html?id=${first.id}&viewMode=${first.type}&${WITHOUT_AXE}`, async (page) => {
      for (const story of stories) {
        await t.test(`${story.id} renders`, async () => {
          if (story !== first) await page.evaluate(switchTo, story);
          const root = `#storybook-${story.type === 'docs' ? 'docs' : 'root'}`;
          await shown(page, `${root} >>> :is([part=scoreboard], svg[role=img], div[role=img], .pad, .match)`);
          assert.equal(await page.$('>>> [part~=error]'), null);
          // Storybook reloads the page if a story is left before it has finished.
          await page.waitForFunction(() =>
            window.__STORYBOOK_PREVIEW__.storyRenders.every(({ phase }) => phase === 'finished'),
          );
        });
      }
    }));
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
