/** The story "How to play All Fives", as a page of its own; daily games and challenges; and what a frame tells its page. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pack } from '../../dist/page/packed.js';
import { ARTICLE } from '../../stories/all-fives-article.js';
import { nextTarget } from '../player.js';
import { launch, PHONE, serve, shown, textOf } from './helpers.js';

const [site, other, { visit, close }] = await Promise.all([serve(), serve(), launch()]);
after(() => Promise.all([close(), site.close(), other.close()]));

const SCRIPTS = ['domino-table', 'domino-diagram']
  .map((tag) => `<script type="module" src="/${tag}.js"></script>`)
  .join('');
const [MONDAY, TUESDAY] = ['2031-05-12T15:00', '2031-05-13T17:00'];
const article = site.add(
  `<title>All Fives</title>${SCRIPTS}${ARTICLE.replaceAll('<domino-table', '$& speed="instant"')}`,
);

/** Opens the page at this time of the player's, in Los Angeles. The clock stands still until `now` is set. */
async function setClock(page, time) {
  await page.emulateTimezone('America/Los_Angeles');
  await page.evaluateOnNewDocument((first) => {
    window.now = first;
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [window.now]));
      }
    };
  }, time);
}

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
    // The last sum loads on demand, and moves the buttons and the focus when it comes.
    await table.updateComplete;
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

        await page.waitForFunction(`(${nextTarget})(document.querySelector('#daily'))`);
        await use(page, '#daily >>> :is(.held.playable, .stock.primary)');
        const scores = await finish(page, '#daily');
        await use(page, '#daily >>> [data-name=result]');
        await shown(page, '#daily [slot=result]');
        const text = await shared(page, '#daily', 'share', use);
        assert.match(
          text,
          new RegExp(
            `^The Fives Club daily · 12 May 2031\nI \\w+ ${scores[0]}–${scores[1]}\\.\n[🟥⬜🟩]{2}\n${article}$`,
            'u',
          ),
        );
        assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
      },
      {
        isolated: true,
        before: (page) =>
          Promise.all([page.setViewport({ width: 360, height: 640 }), setClock(page, MONDAY)]),
      },
    ));
}

const BOX = 'shut-the-box';
const dailyPage = site.add(
  `<script type="module" src="/${BOX}.js"></script><${BOX} seed="daily" storage-key="a" speed="instant"></${BOX}>`,
);

const saveOf = (page, selector) =>
  page.$eval(selector, (table) => table.updateComplete.then(() => table.save()));
const dealt = (page, selector, seed) =>
  page.waitForFunction(
    (path, wanted) => document.querySelector(path).save()?.seed === wanted,
    { polling: 20 },
    selector,
    seed,
  );
const linkIn = (text) => text.split('\n').at(-1);

async function figures(page) {
  await shown(page, '>>> .record');
  return page.$$eval('>>> .record :is(dd, li b)', (all) => all.map(({ textContent }) => Number(textContent)));
}

test('a daily game has no undo, stays in reach after other games, and gives way to the next day’s in an open tab', () =>
  visit(
    dailyPage,
    async (page) => {
      await saveOf(page, BOX);
      await byMouse(page, '>>> button::-p-text(Roll)');
      const begun = await saveOf(page, BOX);
      assert.equal(await page.$('>>> :is([title=Undo], [data-name=today])'), null);
      await byMouse(page, '>>> [data-name=menu]');
      await byMouse(page, '>>> button::-p-text(Settings)');
      await byMouse(page, '>>> .start .button');
      await shown(page, '>>> [title=Undo]');
      await page.reload();
      await byMouse(page, '>>> [data-name=today]');
      assert.deepEqual(await saveOf(page, BOX), begun);

      const [first] = await finish(page, BOX);
      assert.deepEqual(await figures(page), [1, 1, 1, first]);
      await byMouse(page, '>>> pipworks-result >>> button::-p-text(Play again)');
      await shown(page, '>>> [data-name=today]');
      await finish(page, BOX);
      await says(page, `${BOX} >>> .record p`, 'Only the day’s first game counts.');
      assert.equal(
        await shared(page, BOX, 'share'),
        `Shut the Box · 12 May 2031\nI scored ${first}.\n${dailyPage}`,
      );
      await byKeys(page, '>>> [data-name=today]');
      await says(page, `${BOX} >>> .record p`, 'at midnight');

      await page.evaluate((time) => {
        window.now = time;
        document.dispatchEvent(new Event('visibilitychange'));
      }, TUESDAY);
      await shown(page, '>>> [data-name=today].primary');
      await byMouse(page, '>>> pipworks-result >>> button::-p-text(Play again)');
      await dealt(page, BOX, 'daily:2031-05-13');
      const [second] = await finish(page, BOX);
      assert.deepEqual(await figures(page), [2, 2, 2, first, second]);
      assert.match(await shared(page, BOX, 'share'), /2 days in a row/);
    },
    { isolated: true, before: (page) => setClock(page, MONDAY) },
  ));

test('a challenge to an earlier day’s game does not count, and leads to today’s; one to today’s is that game', () => {
  const challenge = (day) => `${dailyPage}#pipworks-deal=daily%3A2031-05-${day}&beat=9&game=${BOX}`;
  return visit(
    challenge(12),
    async (page) => {
      await finish(page, BOX);
      await shown(page, '>>> .dare');
      assert.equal(await page.$('>>> .record'), null);
      await byMouse(page, '>>> [data-name=today]');
      await dealt(page, BOX, 'daily:2031-05-13');
      assert.equal(await page.evaluate('location.href'), dailyPage);

      await byMouse(page, '>>> button::-p-text(Roll)');
      const begun = await saveOf(page, BOX);
      await page.$eval(BOX, (table) => table.newGame());
      await page.goto(challenge(13));
      await says(page, `${BOX} >>> [part=heading]`, 'score to beat');
      assert.deepEqual(await saveOf(page, BOX), begun);
      const [score] = await finish(page, BOX);
      assert.deepEqual(await figures(page), [1, 1, 1, score]);
    },
    { isolated: true, before: (page) => setClock(page, TUESDAY) },
  );
});

test('a challenge opens on its table behind a route, in an open tab and after a rematch, and leaves a stored game alone', async () => {
  const IT = '[storage-key]';
  const routed = (tags) =>
    site.add(`<main></main><script src="/pipworks.js"></script><script>
      let route;
      (onhashchange = () => {
        const last = route;
        route = location.hash.split('?')[0];
        if (route !== last) document.querySelector('main').innerHTML = route === '#/play' ? \`${tags}\` : '';
      })();</script>`);
  const ours =
    '<dice-cards-game rounds="1" players="Ana, bot:hard" storage-key="a" speed="instant"></dice-cards-game>';
  const [before, after] = [ours, `<dice-cards-game></dice-cards-game>${ours}`].map(routed);
  const { text, saved, scores } = await visit(
    `${before}?utm_source=mail#/play`,
    async (page) => ({
      scores: await finish(page, IT),
      saved: await saveOf(page, IT),
      text: await shared(page, IT, 'challenge'),
    }),
    { isolated: true },
  );
  assert.ok(linkIn(text).startsWith(`${before}#/play?pipworks-deal=`));
  assert.doesNotMatch(text + Buffer.from(text.split('=').at(-1), 'base64url'), /Ana/);
  const link = linkIn(text).replace(before, after);
  await visit(
    `${after}#/play`,
    async (page) => {
      await page.$eval(IT, ({ game }) => game.play({ type: 'roll' }));
      const own = await saveOf(page, IT);
      await page.goto(`${link}&fbclid=x`);
      await dealt(page, IT, saved.seed);
      assert.deepEqual(await saveOf(page, IT), { ...saved, moves: [] });
      assert.notEqual((await saveOf(page, 'dice-cards-game')).seed, saved.seed);
      assert.equal(
        await textOf(page, `${IT} >>> [part=heading]`),
        `The score to beat on this deal: ${scores[0]}`,
      );
      await finish(page, IT);
      await says(page, `${IT} >>> .dare`, `You matched their ${scores[0]}.`);

      await byMouse(page, `${IT} >>> pipworks-result >>> button::-p-text(Play again)`);
      const rematch = await saveOf(page, IT);
      assert.notEqual(rematch.seed, saved.seed);
      await page.reload();
      assert.deepEqual(await saveOf(page, IT), rematch);
      await page.goto(link);
      await dealt(page, IT, saved.seed);

      await page.goto('about:blank');
      await page.goto(link.slice(0, -12));
      await says(page, `${IT} >>> .notice`, 'That challenge link is damaged');
      assert.deepEqual(await saveOf(page, IT), own);
    },
    { isolated: true },
  );
});

test('Back leaves a challenge for the game that was in hand, and an anchor on the page does not', async () => {
  const IT = 'shut-the-box';
  const address = site.add(`<script type="module" src="/${IT}.js"></script><${IT} speed="instant"></${IT}>`);
  const link = pack({ seed: 'theirs', beat: 9, rules: {}, tag: IT, place: 0 });
  await visit(address, async (page) => {
    await page.$eval(IT, ({ game }) => game.play({ type: 'roll' }));
    const own = await saveOf(page, IT);
    await page.goto(`${address}#pipworks-deal=${link}`);
    await dealt(page, IT, 'theirs');
    await page.goto(`${address}#comments`);
    assert.equal((await saveOf(page, IT)).seed, 'theirs');
    await page.goBack();
    await page.goBack();
    await dealt(page, IT, own.seed);
    assert.deepEqual(await saveOf(page, IT), own);
  });
});

test('a challenge waits for a table that is further down a page that is still loading', () => {
  const address = site.add(
    `<script src="/pipworks.js"></script><${BOX}></${BOX}><script>0</script><${BOX} id="it" tiles="9"></${BOX}>`,
  );
  return visit(`${address}#pipworks-deal=x&beat=9&game=${BOX}&tiles=9`, async (page) => {
    await dealt(page, '#it', 'x');
    assert.notEqual((await saveOf(page, BOX)).seed, 'x');
  });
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
