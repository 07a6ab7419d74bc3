import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, ROOT, serve, shown, textOf } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

const PAGE = site.add(`<h1>Class 4b</h1>Loose words <p style="height: 900px">A long lesson.</p>
  <main><script src="/pipworks.js"></script><pipworks-lab></pipworks-lab></main>`);

const valueOf = async (page, name) =>
  (await shown(page, `>>> [name="${name}"]`)).evaluate(({ value }) => value);
const texts = (page, selector) =>
  page.$$eval(`>>> section ${selector}`, (all) =>
    all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
  );
const choose = async (page, name, value) => (await shown(page, `>>> [name=${name}]`)).select(value);

async function tick(page, label) {
  const box = await page.$eval(
    'pipworks-lab',
    (lab, text) =>
      [...lab.shadowRoot.querySelectorAll('.choices label')].findIndex(
        (each) => each.textContent.trim() === text,
      ),
    label,
  );
  await (await page.$$('>>> .choices input'))[box].click();
}

async function invent(page) {
  await (await shown(page, '>>> [name=name]')).type('Times & <b>tables');
  await choose(page, 'dice', '2');
  await tick(page, 'Product');
  await tick(page, 'Sum');
}

const pagesIn = async (page, format) =>
  Buffer.from(
    await page.pdf({ format, margin: { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' } }),
  )
    .toString('latin1')
    .match(/\/Type \/Page\b/g).length;

test('the odds follow the rules, as exact fractions, and tell a card that is never taken from one that waits', () =>
  visit(PAGE, async (page) => {
    await shown(page, '>>> section .odds');
    assert.deepEqual(
      [(await texts(page, 'tbody tr'))[1], await texts(page, '.warning')],
      ['2 16/216 2/27 7.4', []],
    );
    await invent(page);
    assert.equal((await texts(page, 'tbody tr'))[5], '6 4/36 1/9 11.1');
    assert.deepEqual(await texts(page, '.warning'), [
      'No roll can ever take 7 or J.',
      'The King can be taken only once the Queen has gone.',
    ]);
    await choose(page, 'dice', '6');
    await choose(page, 'sides', '12');
    await shown(page, '>>> [aria-busy=false] .odds');
    assert.match((await texts(page, 'tbody tr'))[0], /^A \d+\/2985984 /);
    await choose(page, 'game', 'shut-the-box');
    await choose(page, 'sides', '4');
    assert.deepEqual(await texts(page, '.warning'), [
      'No roll can lay down 9, 10, 11 or 12, so the box can never be shut.',
    ]);
  }));

test('a variant comes back by its link, and after a reload, and a damaged link is told', async () => {
  const [link, code] = await visit(PAGE, async (page) => {
    await invent(page);
    await choose(page, 'theme', 'wood');
    const made = [await valueOf(page, 'lab.link'), await valueOf(page, 'lab.script')];
    await page.reload();
    assert.equal(await valueOf(page, 'lab.script'), made[1]);
    return made;
  });
  assert.match(
    code,
    /<dice-cards-game heading="Times &amp; &lt;b&gt;tables" dice="2" match="product" theme="wood">/,
  );
  await visit(link, async (page) => {
    assert.equal(await valueOf(page, 'lab.script'), code);
    await shown(page, '>>> .above b');
    assert.equal(await textOf(page, '>>> .above b'), 'Times & <b>tables');
    await choose(page, 'dice', '4');
    await page.reload();
    assert.equal(await valueOf(page, 'dice'), '4');
  });
  await visit(link.slice(0, -9), async (page) => {
    await shown(page, '>>> [role=alert].wide');
    assert.match(await textOf(page, '>>> [role=alert].wide'), /damaged.*cut short/s);
    assert.equal(await valueOf(page, 'dice'), '3');
  });
});

test('a link opens in a tab that has the page open, keeps its route, and sets the work in hand aside', () =>
  visit(`${PAGE}#/lab?class=4b`, async (page) => {
    await choose(page, 'dice', '5');
    const link = await valueOf(page, 'lab.link');
    assert.ok(link.startsWith(`${PAGE}#/lab?class=4b&pipworks-lab=`));
    const follow = async (address) => {
      await page.goto(address);
      await shown(page, '>>> [data-name=bring-back]');
      assert.equal(await valueOf(page, 'dice'), '5');
      await page.click('>>> [data-name=bring-back]');
      assert.equal(await valueOf(page, 'name'), 'Times & <b>tables');
      assert.equal(await page.evaluate('location.hash'), '#/lab?class=4b');
    };
    await invent(page);
    await follow(link);
    await follow(link.replace('#', '?fbclid=x#'));
  }));

test('work outlasts a reload of the page round its frame, whose query has changed, as in Storybook', () => {
  const outer = site.add(`<iframe width="1000" height="900"></iframe>
    <script>document.querySelector('iframe').src = '${PAGE}?args=' + (sessionStorage.visits += 'x')</script>`);
  return visit(outer, async (page) => {
    const frame = async () => (await page.$('iframe')).contentFrame();
    await choose(await frame(), 'dice', '5');
    await page.reload();
    assert.equal(await valueOf(await frame(), 'dice'), '5');
  });
});

test('what 9b379a4 left in sessionStorage opens, and then takes changes', async () => {
  const stored = JSON.parse(await readFile(join(ROOT, 'test/fixtures/lab/9b379a4.json'), 'utf8'));
  const lab = site.add('<script src="/pipworks.js"></script><pipworks-lab></pipworks-lab>');
  await visit(`${lab}?class=4b`, async (page) => {
    for (const [key, text] of Object.entries(stored))
      await page.evaluate(
        (...entry) => sessionStorage.setItem(...entry),
        key.replace(/\/[^?]*/, new URL(lab).pathname),
        text,
      );
    await page.reload();
    assert.match(await valueOf(page, 'lab.script'), /<domino-table variant="bergen" theme="wood">/);
    await page.click('>>> .form [aria-pressed=false]');
    await page.reload();
    assert.match(await valueOf(page, 'lab.script'), /<dice-cards-game heading="Times" dice="2">/);
  });
});

test('a chunk that the lab lacks brings the offer of a reload, which keeps the work', async () => {
  site.refuses = (path) => path.includes('/guide-');
  const lab = site.add('<script type="module" src="/pipworks-lab.js"></script><pipworks-lab></pipworks-lab>');
  const use = async (page) => {
    await choose(page, 'dice', '5');
    const reload = await shown(page, '>>> .refusal [data-name=reload]');
    site.refuses = () => false;
    await Promise.all([page.waitForNavigation(), reload.click()]);
    assert.deepEqual([await valueOf(page, 'dice'), await page.$('>>> .refusal')], ['5', null]);
  };
  await visit(lab, use, { expected: /404/ }).finally(() => (site.refuses = () => false));
});

test('embed.html ignores what trackers add, and names a misspelt option', () =>
  visit(
    `${site.origin}/embed.html?fbclid=x&game=domino-table&amp;utm_source=mail&varient=block&target=50?gclid=y`,
    async (page) => {
      assert.match(await textOf(page, '[role=alert]'), /has no attribute "varient"\.$/);
      assert.equal(await page.$eval('domino-table', ({ game }) => game.save().options.target), 50);
    },
  ));

test('the rules sheet prints alone on one page, with its odds and its test, and then gives the page back', () =>
  visit(PAGE, async (page) => {
    const print = async () => {
      await page.click('>>> [data-name=print]');
      assert.deepEqual([await pagesIn(page, 'A4'), await pagesIn(page, 'Letter')], [1, 1]);
      return (await textOf(page, '[data-pipworks-sheet] >>> .rules-sheet')).replace(/\s+/g, ' ');
    };
    await page.evaluate('window.print = () => {}');
    await invent(page);
    await choose(page, 'games', '100');
    await page.click('>>> [data-name=test]');
    await shown(page, '>>> article');
    assert.match(
      await print(),
      /^Times & <b>tables .* 2 dice with 6 sides.* the product of any 2 .* 4\/36 .* Wins by seat: Seat 1 \d+%/,
    );
    await choose(page, 'dice', '6');
    await choose(page, 'sides', '12');
    await tick(page, 'Difference');
    await shown(page, '>>> [aria-busy=false] .odds');
    assert.match(await print(), /\/2985984/);
    await choose(page, 'game', 'domino-table');
    await choose(page, 'variant', 'puerto-rican');
    assert.match(await print(), /How to play .{300,} not tested/);
    await page.click('h1');
    assert.deepEqual([await page.$('[data-pipworks-sheet]'), (await pagesIn(page, 'A4')) > 1], [null, true]);
  }));
