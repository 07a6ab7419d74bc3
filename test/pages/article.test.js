/** The story "How to play All Fives", as a page of its own; daily games and challenges; and what a frame tells its page. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { ARTICLE } from '../../stories/all-fives-article.js';
import { nextTarget } from '../player.js';
import { launch, PHONE, serve, shown, textOf } from './helpers.js';

const [site, other, { visit, close }] = await Promise.all([serve(), serve(), launch()]);
after(() => Promise.all([close(), site.close(), other.close()]));

const SCRIPTS = ['domino-table', 'domino-diagram']
  .map((tag) => `<script type="module" src="/${tag}.js"></script>`)
  .join('');
const article = site.add(
  `<title>All Fives</title>${SCRIPTS}${ARTICLE.replaceAll('<domino-table', '$& speed="instant"')}`,
);

const says = (page, selector, text) =>
  page.waitForFunction(
    (path, wanted) => {
      const [host, inner] = path.split(' >>> ');
      return document.querySelector(host).shadowRoot?.querySelector(inner)?.textContent.includes(wanted);
    },
    { polling: 20 },
    selector,
    text,
  );

const byMouse = async (page, selector) => (await shown(page, selector)).click();

/** Tabs, and within a row of pieces uses the arrows, until the element has the focus. */
async function byKeys(page, selector) {
  const element = await shown(page, selector);
  for (let pressed = 0; ; pressed++) {
    assert.ok(pressed < 80, `${selector} can be reached`);
    const where = await element.evaluate((target) => {
      const focused = target.getRootNode().activeElement;
      return focused === target
        ? 'there'
        : target.matches('.held, .ghost') && focused?.parentNode === target.parentNode;
    });
    if (where === 'there') return page.keyboard.press('Enter');
    await page.keyboard.press(where ? 'ArrowRight' : 'Tab');
  }
}

const finish = (page, selector) =>
  page.$eval(selector, async (table) => {
    await table.updateComplete;
    while (table.game.legalMoves().length) table.game.play(table.game.legalMoves()[0]);
    return table.game.view().scores;
  });

async function shared(page, table, name, use = byMouse) {
  await use(page, `${table} >>> [data-name=${name}]`);
  await says(page, `${table} >>> .clipping p`, 'op');
  return page.$eval(`${table} >>> .clipping textarea`, ({ value }) => value);
}

for (const [how, use] of Object.entries({ mouse: byMouse, keys: byKeys })) {
  test(`the article is read from top to bottom by ${how}`, () =>
    visit(
      article,
      async (page) => {
        await says(page, '#replay >>> [part=status]', 'Move 1 of 10.');
        const counts = await page.$$eval('domino-diagram >>> [part=count]', (all) =>
          all.map(({ innerText }) => innerText.trim()),
        );
        assert.deepEqual(counts, [
          'Ends: 3 + 2 = 5 Scores 5',
          'Ends: 2 + 4 + 4 = 10 Scores 10',
          'Ends: 3 + 0 = 3',
        ]);

        await use(page, '#replay >>> [data-name=forward]');
        await says(page, '#replay >>> .lines [aria-current=true]', 'Ten again');
        await use(page, '#replay >>> [data-name=last]');
        await says(page, '#replay >>> .sum', 'Ana scores 20');

        await use(page, '#puzzle >>> .held[data-tile="3-1"]');
        await says(page, '#puzzle >>> .verdict', 'Try again');
        await use(page, '#puzzle >>> .held.playable[data-tile="3-3"]');
        await use(page, '#puzzle >>> .held.playable[data-tile="5-2"]');
        await use(page, '#puzzle >>> .ghost[data-end=up]');
        await says(page, '#puzzle >>> .verdict', 'Solved, in 2 tries.');

        // Whoever leads today, the reader has a move to make.
        await page.waitForFunction(`(${nextTarget})(document.querySelector('#daily'))`);
        await use(page, '#daily >>> :is(.held.playable, .stock.primary)');
        const scores = await finish(page, '#daily');
        await use(page, '#daily >>> [data-name=result]');
        await shown(page, '#daily [slot=result]');
        const text = await shared(page, '#daily', 'share', use);
        assert.match(
          text,
          new RegExp(
            `^The Fives Club daily · .*\nI \\w+ ${scores[0]}–${scores[1]}\\.\n[🟥⬜🟩]{2}\n${article}$`,
            'u',
          ),
        );
        assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
      },
      { isolated: true, before: (page) => page.setViewport({ width: 360, height: 640 }) },
    ));
}

test('a daily table counts each day’s first game, and keeps a streak', () => {
  const address = site.add(
    '<script type="module" src="/shut-the-box.js"></script><shut-the-box seed="daily" storage-key="a" speed="instant"></shut-the-box>',
  );
  const onDay = (page, day) =>
    page.evaluateOnNewDocument((now) => {
      window.Date = class extends Date {
        constructor(...given) {
          super(...(given.length ? given : [now]));
        }
      };
    }, `2031-05-${day}T23:00Z`);
  const figures = async (page) => {
    await shown(page, '>>> .record');
    return page.$$eval('>>> .record :is(dd, li b)', (all) =>
      all.map(({ textContent }) => Number(textContent)),
    );
  };
  return visit(
    address,
    async (page) => {
      const [first] = await finish(page, 'shut-the-box');
      assert.deepEqual(await figures(page), [1, 1, 1, first]);
      await page.$eval('shut-the-box', (table) => table.newGame());
      await finish(page, 'shut-the-box');
      await says(page, 'shut-the-box >>> .record p', 'Only the day’s first game counts.');
      assert.equal(
        await shared(page, 'shut-the-box', 'share'),
        `Shut the Box · 10 May 2031\nI scored ${first}.\n${address}`,
      );

      const later = await page.browserContext().newPage();
      await onDay(later, 11);
      await later.goto(address);
      const [second] = await finish(later, 'shut-the-box');
      assert.deepEqual(await figures(later), [2, 2, 2, first, second]);
      assert.match(await shared(later, 'shut-the-box', 'share'), /2 days in a row/);
    },
    { isolated: true, before: (page) => onDay(page, 10) },
  );
});

test('a challenge opens the same deal on the same table, with the score to beat, and leaves a stored game alone', async () => {
  const address = site.add(
    `<script type="module" src="/dice-cards-game.js"></script><dice-cards-game></dice-cards-game>
    <dice-cards-game id="it" rounds="1" players="Ana, bot:hard" storage-key="a" speed="instant"></dice-cards-game>`,
  );
  const saveOf = (page, selector = '#it') =>
    page.$eval(selector, (table) => table.updateComplete.then(() => table.save()));
  const { text, saved, scores } = await visit(
    address,
    async (page) => ({
      scores: await finish(page, '#it'),
      saved: await saveOf(page),
      text: await shared(page, '#it', 'challenge'),
    }),
    { isolated: true },
  );
  assert.doesNotMatch(text, /Ana/);
  const { hash } = new URL(text.split('\n').at(-1));
  for (const [tags, meant] of [
    ['<dice-cards-game></dice-cards-game>'.repeat(2) + '<dice-cards-game id="it"></dice-cards-game>', 2],
    ['<dice-cards-game></dice-cards-game>'.repeat(3), 1],
  ]) {
    const edited = site.add(`<script type="module" src="/dice-cards-game.js"></script>${tags}`);
    await visit(edited + hash, async (page) => {
      for (const place of [0, 1, 2]) {
        const { seed } = await saveOf(page, `dice-cards-game:nth-of-type(${place + 1})`);
        assert.equal(seed === saved.seed, place === meant, 'the link goes by the id, or else by the place');
      }
    });
  }
  await visit(
    address,
    async (page) => {
      await page.$eval('#it', ({ game }) => game.play({ type: 'roll' }));
      const own = await saveOf(page);
      await page.goto('about:blank');
      await page.goto(text.split('\n').at(-1));
      assert.deepEqual(await saveOf(page), { ...saved, moves: [] });
      assert.notEqual((await saveOf(page, 'dice-cards-game')).seed, saved.seed);
      assert.equal(
        await textOf(page, '#it >>> [part=heading]'),
        `The score to beat on this deal: ${scores[0]}`,
      );
      await finish(page, '#it');
      await says(page, '#it >>> .dare', `You matched their ${scores[0]}.`);
      await page.goto('about:blank');
      await page.goto(address);
      assert.deepEqual(await saveOf(page), own);

      await page.goto('about:blank');
      await page.goto(`${address}#pipworks-deal=x&game=dice-cards-game&rounds=99`);
      await says(page, 'dice-cards-game >>> .notice', 'That challenge link is damaged');
    },
    { isolated: true },
  );
});

/** What a page hears from a frame with this query, by the time that `use` is done. */
function heardFrom(query, use) {
  const listen = `<script>heard = []; addEventListener('message', ({ data }) => {
    heard.push(data);
    if (data.type === 'height') document.querySelector('iframe').height = data.detail.height;
  })</script>`;
  return visit(
    site.add(
      `${listen}<iframe width="340" height="200" src="${other.origin}/embed.html?${new URLSearchParams(query)}"></iframe>`,
    ),
    async (page) => {
      await use(page.frames()[1], page);
      // Messages arrive in order.
      await page.frames()[1].evaluate(() => parent.postMessage('last', '*'));
      await page.waitForFunction('heard.includes("last")');
      return (await page.evaluate('heard')).slice(0, -1);
    },
    { before: (page) => page.setViewport(PHONE), expected: /postMessage/ },
  );
}

test('a frame posts its events and its height to the origin that it is given, and to no other', async () => {
  const puzzle = {
    game: 'shut-the-box',
    mode: 'puzzle',
    script: '{"rolls":[[1,1]]}',
    moves: 'roll',
    answer: 'shut 2',
    speed: 'instant',
  };
  const solve = async (frame) => {
    await (await shown(frame, '>>> [data-name=solution]')).evaluate((button) => button.click());
    await shown(frame, '>>> [data-name=again]');
  };
  const heard = await heardFrom({ ...puzzle, origin: `${site.origin}/some/page` }, async (frame, page) => {
    await solve(frame);
    await page.waitForFunction('document.querySelector("iframe").height > 600');
  });
  assert.deepEqual(
    heard.map(({ type }) => type).filter((type) => type !== 'height'),
    ['game-start', 'game-move', 'game-puzzle'],
  );
  assert.deepEqual(
    heard.findLast(({ type }) => type === 'game-puzzle'),
    { source: 'pipworks', type: 'game-puzzle', detail: { solved: false, tries: 0 } },
  );
  for (const origin of [{}, { origin: other.origin }, { origin: '*' }])
    assert.deepEqual(await heardFrom({ ...puzzle, ...origin }, solve), []);

  const [{ detail }] = await heardFrom(
    { game: 'domino-diagram', line: '6-4, 4-1', origin: site.origin },
    (_, page) => page.waitForFunction('heard.length'),
  );
  assert.ok(detail.height > 40 && detail.height < 110, `${detail.height}`);
});
