import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, serve, shown, textOf } from './helpers.js';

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
  await visit(link.replace('product', 'prod'), async (page) => {
    await shown(page, '>>> [role=alert].wide');
    assert.match(await textOf(page, '>>> [role=alert].wide'), /damaged.*match="prod"/s);
    assert.equal(await valueOf(page, 'dice'), '3');
  });
});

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
