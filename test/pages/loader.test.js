import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { awaitTurn, BUILT, launch, play, serve, short, shown } from './helpers.js';

const [site, elsewhere, { visit, close }] = await Promise.all([serve(), serve(), launch()]);
const folder = mkdtempSync(join(tmpdir(), 'pipworks-'));
after(() => Promise.all([close(), site.close(), elsewhere.close(), rmSync(folder, { recursive: true })]));
afterEach(() => {
  site.requests.length = 0;
  site.refuses = () => false;
});

const BOX = 'shut-the-box';
const LOADER = '<script src="/loader.js"></script>';
const entries = ({ requests }) => requests.filter((path) => !path.startsWith('/chunks/')).sort();
const defined = (page, tag) =>
  page.evaluate((name) => customElements.whenDefined(name).then(() => true), tag);

test('it fetches only the tags on the page, later ones and those in open shadow roots too', () =>
  visit(site.add(`${LOADER}${short(BOX)}<late-host></late-host>`), async (page) => {
    assert.ok((await play(page, BOX, { most: 1 })) > 0);
    assert.deepEqual(entries(site), ['/loader.js', `/${BOX}.js`]);

    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<p><domino-qq></domino-qq></p>'),
    );
    await defined(page, 'domino-qq');
    await page.evaluate(() => {
      class LateHost extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).innerHTML = '<domino-diagram line="6-4"></domino-diagram>';
        }
      }
      customElements.define('late-host', LateHost);
    });
    await defined(page, 'domino-diagram');
    await page.$eval('late-host', (host) => host.shadowRoot.append(document.createElement('domino-42')));
    await defined(page, 'domino-42');
    assert.deepEqual(
      entries(site),
      ['domino-42', 'domino-diagram', 'domino-qq', 'loader', BOX].map((name) => `/${name}.js`),
    );
    assert.equal(site.requests.filter((path) => path.includes('/chunks/table-')).length, 1);
  }));

test('it fetches the pieces and the lab, also as a module', () =>
  visit(
    site.add(
      `<script type="module" src="/loader.js"></script><pipworks-lab></pipworks-lab>
      <div><template shadowrootmode="open"><pipworks-tile tile="6-4"></pipworks-tile></template></div>`,
    ),
    async (page) => {
      await shown(page, '>>> [part=scoreboard]');
      await shown(page, '>>> [aria-label="6–4"]');
      assert.deepEqual(entries(site), ['/loader.js', '/pieces.js', '/pipworks-lab.js']);
    },
  ));

test('it works twice over, from another origin, under a strict policy, and with properties set before', () => {
  const policy = "default-src 'none'; script-src 'nonce-a'; require-trusted-types-for 'script'";
  const html = `${short('domino-qq')}<script nonce="a">document.querySelector('domino-qq').players = ['Zoë', 'bot']</script>
    ${`<script nonce="a" src="${elsewhere.origin}/loader.js"></script>`.repeat(2)}`;
  return visit(site.add(html, { 'content-security-policy': policy }), async (page) => {
    await awaitTurn(page, 'domino-qq');
    assert.equal(await page.$eval('domino-qq', (table) => table.save().seats[0].name), 'Zoë');
    assert.ok(!elsewhere.requests.includes('/pipworks.js'));
  });
});

test('beside pipworks.js it fetches nothing', () =>
  visit(site.add(`<script src="/pipworks.js"></script>${LOADER}${short(BOX)}`), async (page) => {
    await awaitTurn(page, BOX);
    assert.deepEqual(site.requests.toSorted(), ['/loader.js', '/pipworks.js']);
  }));

test('where a module cannot be had it fetches pipworks.js, and if that fails too, tries again once online', () => {
  site.refuses = (path) => path !== '/loader.js';
  return visit(
    site.add(LOADER + short(BOX)),
    async (page) => {
      await page.waitForNetworkIdle({ idleTime: 0 });
      await page.waitForFunction(
        () => performance.getEntriesByName(`${origin}/pipworks.js`).length && document.scripts.length === 1,
      );
      site.refuses = (path) => path === `/${BOX}.js`;
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await awaitTurn(page, BOX);
    },
    { expected: /404/ },
  );
});

test('it works in a page that is opened as a file', () => {
  symlinkSync(BUILT, join(folder, 'pipworks'), 'junction');
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html><script src="pipworks/loader.js"></script>${short(BOX)}`);
  return visit(pathToFileURL(file).href, async (page) => assert.ok((await play(page, BOX, { most: 1 })) > 0));
});
