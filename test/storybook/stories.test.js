import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, ROOT, serve, shown } from '../pages/helpers.js';

const built = join(ROOT, 'storybook-static');
const [site, { visit, close }] = await Promise.all([serve(built), launch()]);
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
