import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { playToTheEnd } from '../bench/size.js';
import { launch, play, ROOT, serve, settled, short, TAGS } from '../pages/helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

const [{ text: plain }] = buildSync({
  entryPoints: [join(ROOT, 'dist/index.js')],
  bundle: true,
  write: false,
}).outputFiles;

/** Every element, through shadow roots, with its depth, its place and its colours. */
function survey() {
  const walk = (element, depth) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { color, backgroundColor, fill, stroke } = getComputedStyle(element);
    const place = [x, y, width, height].map(Math.round);
    return [
      [depth, element.localName, ...place, color, backgroundColor, fill, stroke].join(' '),
      ...[...(element.shadowRoot ?? element).children].flatMap((child) => walk(child, depth + 1)),
    ];
  };
  return walk(document.body.firstElementChild, 0);
}

async function assertSameLook(html, use) {
  const look = (script) =>
    visit(site.add(html), async (page) => {
      await page.addScriptTag(script);
      const seen = await use(page, async () => {
        await page.mouse.move(0, 0);
        await settled(page, 'body > :first-child');
        return page.evaluate(survey);
      });
      return seen.flat();
    });
  assert.deepEqual(await look({ url: '/pipworks.js' }), await look({ content: plain }));
}

for (const tag of TAGS) {
  test(`the minified <${tag}> draws what its source draws`, () =>
    assertSameLook(short(tag, 'hints'), async (page, look) => {
      await play(page, tag, { most: 3 });
      const early = await look();
      await page.$eval(tag, playToTheEnd);
      return [early, await look()];
    }));
}

test('the classic script is ASCII, so it reads the same in a page of any encoding', () => {
  assert.equal(
    /.{0,20}[^\s -~]/.exec(readFileSync(join(ROOT, 'dist/browser/pipworks.js'), 'latin1'))?.[0],
    undefined,
  );
});

test('the minified lab draws what its source draws', () =>
  assertSameLook('<pipworks-lab></pipworks-lab>', async (_, look) => [await look()]));
