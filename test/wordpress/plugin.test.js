/** The plugin in a real WordPress, from its upload on. The tests run in order. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromiumOptions } from '../../scripts/browsers.mjs';
import { shortcodeOf } from '../../src/features/snippet-builder/outputs.js';
import { launch, makeAMove, PHONE, phaseOf, play, shown, takeALook } from '../pages/helpers.js';
import { follow } from '../pages/room-helpers.js';
import { RELEASE } from '../release/helpers.js';
import { PASSWORD, startWordPress } from './site.js';

/** Whatever else WordPress's own screens may ask for, no name is looked up. */
const options = chromiumOptions();
options.args.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');

const [site, { visit, close }] = await Promise.all([startWordPress(), launch(options)]);
after(() => Promise.all([close(), site.stop()]));

const HOSTILE = `Tom & "Jo's" <img src=x onerror=alert(1)> [gallery] &amp; \\n`;

/** WordPress's own screens ask for a favicon, a list of patterns, and settings that an author may not read. */
function as(user, path, use) {
  const signIn = async (page) => {
    await page.waitForFunction(() => document.activeElement.id === 'user_login');
    await page.type('#user_login', user);
    await page.type('#user_pass', PASSWORD);
    await follow(page, '#wp-submit');
    return use(page);
  };
  const address = `${site.url}/wp-login.php?redirect_to=${encodeURIComponent(site.url + path)}`;
  async function before(page) {
    // In a narrower window, the list of blocks closes the sidebar.
    await page.setViewport({ width: 1440, height: 900 });
    // A panel that opens would scroll smoothly, from under the next click.
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  }
  return visit(address, signIn, { isolated: true, before, expected: /status of (403|404|500)/ });
}

/** `use` is also given all that the page has asked for. */
function asVisitor(address, use) {
  const requests = [];
  async function before(page) {
    await page.setViewport({ ...PHONE, height: 640 });
    page.on('request', (request) => requests.push(request.url()));
  }
  return visit(address, (page) => use(page, requests), { isolated: true, before });
}

async function control(page, label) {
  const found = await shown(
    page,
    `::-p-xpath(//*[contains(@class, "block-inspector")]//label[.="${label}"])`,
  );
  return found.evaluateHandle((element) => element.control);
}

async function openPanel(page, title) {
  await (
    await shown(page, `::-p-xpath(//button[contains(@class, "panel__body-toggle")][.="${title}"])`)
  ).click();
}

async function addBlock(page, title) {
  await (await shown(page, '.edit-post-header-toolbar__inserter-toggle')).click();
  await (await shown(page, '.block-editor-inserter__search input')).type(title);
  await (await shown(page, `::-p-xpath(//button[@role="option"][.="${title}"])`)).click();
  await page.click('.edit-post-header-toolbar__inserter-toggle');
}

async function startPost(page) {
  await (await shown(page, '.editor-post-title')).type('Friday night');
}

async function publish(page) {
  await page.click('.editor-post-publish-panel__toggle');
  const button = await shown(page, '.editor-post-publish-panel .editor-post-publish-button');
  await page.$eval('.editor-post-publish-panel', (panel) =>
    Promise.all(panel.getAnimations().map(({ finished }) => finished)),
  );
  await button.click();
  return (await shown(page, '.post-publish-panel__postpublish-header a')).evaluate(({ href }) => href);
}

test('it installs by upload, and is activated', () =>
  as('admin', '/wp-admin/plugin-install.php?tab=upload', async (page) => {
    await (await page.$('#pluginzip')).uploadFile(join(RELEASE, 'pipworks-wordpress.zip'));
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a::-p-text(Activate Plugin)');
    await shown(page, 'tr.active[data-plugin="pipworks/pipworks.php"]');
  }));

test('an author adds the block, sets its options and publishes, and a visitor plays to the result', async () => {
  const TAG = 'domino-table';
  const address = await as('author', '/wp-admin/post-new.php', async (page) => {
    await startPost(page);
    await addBlock(page, 'Table game');
    await (await control(page, 'Variant')).select('block');
    await (await control(page, 'Theme')).select('wood');
    await openPanel(page, 'Rules');
    await (await control(page, 'Rounds')).type('1');
    await openPanel(page, 'Looks');
    await (await control(page, 'Speed')).select('instant');
    await (await control(page, 'Hints')).click();
    await (await control(page, 'Heading')).type(HOSTILE);
    await shown(page, `${TAG}[variant=block][rounds="1"] >>> .frame[data-theme=wood]`);
    await makeAMove(page, TAG);
    const published = await publish(page);
    await page.reload();
    await shown(page, `${TAG} >>> [part=scoreboard]`);
    assert.equal(await page.$eval(TAG, ({ heading }) => heading), HOSTILE);
    return published;
  });
  await asVisitor(address, async (page, requests) => {
    await play(page, TAG, { how: 'tap' });
    await takeALook(page, TAG);
    await (await shown(page, '>>> [data-name=result]')).tap();
    await shown(page, '>>> [data-name=review]');
    const got = await page.$eval(TAG, (table) => [
      table.heading,
      table.looks.hints,
      table.save().options.variant,
    ]);
    assert.deepEqual([await phaseOf(page, TAG), ...got], ['over', HOSTILE, true, 'block']);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(site.url) && !url.startsWith('data:')),
      [],
    );
    assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  });
});

const SHOWN = [
  'domino-diagram >>> [part=line]',
  'domino-table[mode=replay] >>> [data-name=last]',
  'pipworks-scorepad >>> .pad',
  'pipworks-tournament >>> textarea',
];

test('a diagram, a replay, the score pad and a tournament are blocks too', async () => {
  const address = await as('author', '/wp-admin/post-new.php', async (page) => {
    await startPost(page);
    for (const title of ['Domino diagram', 'Game replay', 'Score pad', 'Tournament'])
      await addBlock(page, title);
    for (const selector of SHOWN) await shown(page, selector);
    return publish(page);
  });
  await asVisitor(address, async (page) => {
    for (const selector of SHOWN) await shown(page, selector);
  });
});

test('shortcodes give the same, as the builder writes them and as people type them', async () => {
  const built = shortcodeOf({
    tag: 'domino-42',
    attributes: [
      ['heading', HOSTILE],
      ['nello', ''],
    ],
    lang: 'es',
  });
  const content = `${built}

[pipworks game=“Shut the Box” Players=“Ana, Ben”
hints onmouseover="alert(1)"]

[pipworks diagram line="5-5, 5-0 {Ten -- it's a start...}"]

[pipworks all-fives mode=replay seed=1]

[pipworks scorepad game="42"]

[pipworks tournament format=knockout]

[[pipworks /]] [pipworks game="chess"]Kept.[/pipworks]`;
  const address = site.post(content);
  await asVisitor(address, async (page) => {
    for (const selector of [...SHOWN, 'domino-42 >>> .frame[lang=es]']) await shown(page, selector);
    const got = await page.evaluate(() => [
      document.querySelector('domino-42').heading,
      document.querySelector('shut-the-box').cloneNode().outerHTML,
      document.querySelector('domino-diagram').line,
      document.querySelector('.entry-content').innerText.trim().replace(/\s+/g, ' '),
      document.querySelectorAll('.entry-content img, [onmouseover]').length,
    ]);
    const box = '<shut-the-box players="Ana, Ben" hints=""></shut-the-box>';
    assert.deepEqual(got, [HOSTILE, box, "5-5, 5-0 {Ten -- it's a start...}", '[pipworks /] Kept.', 0]);
  });
  await as('author', address.slice(site.url.length), async (page) => {
    for (const text of ['“onmouseover” was left out', 'There is no game “chess”'])
      await shown(page, `[role=alert]::-p-text(${text})`);
  });
});

test('each of the manual’s shortcodes starts, and two posts have a tournament each', async () => {
  const codes = readFileSync('docs/your-site.md', 'utf8').match(/^\[pipworks .*/gm);
  const keyOf = (page) => page.$eval('pipworks-tournament', ({ storageKey }) => storageKey);
  const first = await asVisitor(site.post(codes.join('\n\n')), async (page) => {
    for (const selector of [...SHOWN, 'shut-the-box >>> [part=scoreboard]']) await shown(page, selector);
    assert.equal((await page.$$('.wp-block-pipworks-table > *')).length, codes.length);
    assert.equal(await page.$('>>> [part~=error]'), null);
    return keyOf(page);
  });
  await asVisitor(site.post('[Pipworks club night]'), async (page) => {
    await shown(page, SHOWN.at(-1));
    assert.notEqual(await keyOf(page), first);
  });
});

test('the block has its preview in the site editor’s frame too', () =>
  as('admin', '/wp-admin/site-editor.php', async (page) => {
    const canvas = await (await shown(page, 'iframe[name=editor-canvas]')).contentFrame();
    await shown(canvas, '.wp-block-site-title');
    await page.evaluate(({ wp } = window) =>
      wp.data.dispatch('core/block-editor').insertBlock(wp.blocks.createBlock('pipworks/table'), 0),
    );
    await shown(canvas, 'domino-table >>> [part=scoreboard]');
  }));

test('a page without a game loads nothing of the plugin, and PHP has had nothing to say', async () => {
  await asVisitor(site.post('Only words.'), async (page, requests) => {
    assert.deepEqual(
      requests.filter((url) => url.includes('plugins/pipworks')),
      [],
    );
  });
  assert.deepEqual(site.warnings(), []);
});
