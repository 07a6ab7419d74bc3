import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { launch, play, ROOT, serve, shown, textOf } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

/** Opens a page with a Vue app, which renders `<domino-table>` with whatever `bind` is given. */
async function withVue(before, use) {
  const contents = `
    import { createApp, h, nextTick, ref } from 'vue';
    ${before}
    const props = ref({});
    createApp(() => h('domino-table', { ...props.value })).mount('main');
    Object.assign(window, { ref, bind: (given) => { props.value = given; return nextTick(); } });`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  await visit(site.add('<main></main>'), async (page) => {
    await page.addScriptTag({ content: outputFiles[0].text });
    await use(page);
  });
}

const stateOf = (page) =>
  page.$eval('domino-table', async (table) => {
    await table.updateComplete;
    const { options, seats, seed } = table.save();
    const has = (selector) => !!table.shadowRoot.querySelector(selector);
    const shows = ['[data-theme=felt]', '[title=Hint]', '[part~=error]'].filter(has);
    return { options, seats, isSeeded: seed.length < 32, shows };
  });

test('a Vue binding that is cleared gives the default', async () => {
  await withVue(`import 'pipworks/vue';`, async (page) => {
    const usual = await stateOf(page);
    const asValues = {
      target: 50,
      players: 3,
      reserve: 1,
      handSize: 4,
      seed: 5,
      theme: 'wood',
      teams: false,
      hints: true,
    };
    const asText = {
      target: '50',
      players: 'Ana, Ben',
      variant: 'block',
      teams: 'false',
      hints: 'true',
      calls: 'all',
    };
    for (const [given, cleared] of [
      [asValues, {}],
      [asText, {}],
      [asValues, Object.fromEntries(Object.keys(asValues).map((name) => [name, null]))],
    ]) {
      await page.evaluate((props) => window.bind(props), given);
      assert.equal((await stateOf(page)).options.target, 50);
      await page.evaluate((props) => window.bind(props), cleared);
      assert.deepEqual(await stateOf(page), usual);
    }
  });
});

test('a game and its actor work inside a Vue ref', async () => {
  await withVue(`import 'pipworks/vue';`, async (page) => {
    const made = await page.$eval('domino-table', (table) => {
      const game = window.ref(table.game);
      game.value.play(game.value.legalMoves()[0]);
      window.ref(table.game.actor).value.send(game.value.legalMoves()[0]);
      return game.value.history().length;
    });
    assert.equal(made, 2);
  });
});

test('an object that Vue binds before the tag is defined gets a message, whose advice works', async () => {
  await withVue('', async (page) => {
    const script = { deals: [{ hands: [['6-6'], ['5-4']] }] };
    await page.evaluate((props) => window.bind(props), { script });
    await page.addScriptTag({ url: '/pipworks.js' });
    await shown(page, 'domino-table >>> [role=alert]');
    assert.match(await textOf(page, 'domino-table >>> [role=alert]'), /an object was written.*\.prop/);
  });
  await withVue('', async (page) => {
    await page.evaluate((props) => window.bind(props), {
      '.script': { deals: [{ hands: [['6-6'], ['5-4']] }] },
      speed: 'instant',
    });
    await page.addScriptTag({ url: '/pipworks.js' });
    await play(page, 'domino-table', { most: 1 });
    assert.equal(await page.$eval('domino-table', ({ game }) => game.history()[0].tile), '6-6');
  });
});
