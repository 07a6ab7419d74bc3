import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, serve } from './helpers.js';

const [site, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), site.close()]));

/** What `read` makes of the tag once it is drawn, and whether the page fetched the repairs. */
async function open(script, html, read) {
  let result;
  site.requests.length = 0;
  await browser.visit(site.add(`${script}${html}`), async (page) => {
    await page.$eval('[id=tag]', (tag) =>
      customElements.whenDefined(tag.localName).then(() => tag.updateComplete),
    );
    result = await page.$eval('[id=tag]', read);
  });
  return [result, site.requests.some((path) => path.includes('repairs-'))];
}

const moduleOf = (tag) => `<script type="module" src="/${tag}.js"></script>`;
const box = (attributes) => `<shut-the-box id="tag" ${attributes}></shut-the-box>`;

test('a tag fetches the repairs only for text that needs them, and plays the same game', async () => {
  const clean = { players: `'["Ana Li","bot"]'`, script: `'{"rolls":[[4,5]]}'`, seed: 'friday' };
  const setupOf = (changes) =>
    open(
      moduleOf('shut-the-box'),
      box(
        Object.entries({ ...clean, ...changes })
          .map((pair) => pair.join('='))
          .join(' '),
      ),
      (tag) => tag.save(),
    );
  const [saved, hasFetched] = await setupOf({});
  assert.deepEqual([saved.seats[0].name, hasFetched], ['Ana Li', false]);
  for (const changes of [
    { script: '"{rolls: [[4, 5]],}"' },
    { players: '"[‘Ana Li’, ‘bot’]"' },
    { players: '"Ana&amp;nbsp;Li, bot"' },
  ])
    assert.deepEqual(await setupOf(changes), [saved, true]);
});

test('load() opens an editor’s JSON in pipworks.js, and in a module says what can', async () => {
  const load = (tag) => {
    let message;
    tag.addEventListener('game-error', ({ detail }) => (message = detail.message));
    return tag.load(JSON.stringify(tag.save()).replaceAll('"', '”')) || message;
  };
  assert.equal((await open('<script src="/pipworks.js"></script>', box(''), load))[0], true);
  assert.match((await open(moduleOf('shut-the-box'), box(''), load))[0], /not JSON.*restoreGame/);
});

test('a diagram by itself names HTML that was escaped twice', async () => {
  const [text] = await open(
    moduleOf('domino-diagram'),
    '<domino-diagram id="tag" line="6-4,&amp;nbsp;4-2"></domino-diagram>',
    (tag) => tag.shadowRoot.textContent,
  );
  assert.match(text, /escaped twice/);
});
