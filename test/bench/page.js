/**
 * How the tables feel in Chromium, with touch: the wait after a tap, long tasks, layout shift and hints.
 *
 * Taps are real ones, at normal speed. Tasks and shifts are over a whole short game at `speed="fast"`.
 * The shift is the sum of all entries, and in brackets with those within 500 ms of a tap, which the
 * web's usual score leaves out. All of it is within the table, which never changes height.
 *
 * The largest mix and box are in `LARGEST`. In the lab, the mix is set one field at a time and then
 * tested for five seconds.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitTurn, launch, PHONE, play, serve, short, shown, TAGS } from '../pages/helpers.js';

/** How long a player looks before each tap. */
const LOOK_MS = 900;

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

const LARGEST = [
  [
    'dice-cards-game',
    'the largest mix',
    'dice="6" sides="12" match="all" match-dice="all" reroll dry-circuits="5"',
  ],
  ['shut-the-box', 'the largest box', 'tiles="15" dice="3" sides="12" one-die="high-down"'],
];

const longest = (tasks) => (tasks.length ? `${tasks.length} (${Math.max(...tasks)})` : 0);

function watch() {
  Object.assign(window, { taps: [], tasks: [], shift: 0, allShift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('longtask', ({ duration }) => window.tasks.push(duration));
  observe('layout-shift', ({ value, hadRecentInput }) => {
    window.shift += hadRecentInput ? 0 : value;
    window.allShift += value;
  });
  // The Event Timing API rounds to 8 ms, and leaves out what is quicker than 16.
  addEventListener('click', () => window.taps.push({ at: performance.now(), ms: 16 }), { capture: true });
  new PerformanceObserver((list) => {
    for (const { interactionId, startTime, duration } of list.getEntries()) {
      const tap = interactionId && window.taps.find(({ at }) => at >= startTime);
      if (tap) tap.ms = Math.max(tap.ms, duration);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

async function tapToPaint(page, tag, most) {
  await page.emulateCPUThrottling(4);
  await page.evaluate(watch);
  for (let target, tap = 0; tap < most && (target = await awaitTurn(page, tag)); tap++) {
    await sleep(LOOK_MS);
    await target.tap();
  }
  await sleep(500);
  const taps = await page.evaluate('taps.map(({ ms }) => ms)');
  return `${median(taps).toFixed(0)} (${Math.max(...taps).toFixed(0)})`;
}

function timeHint(table) {
  const ask = async () => {
    const started = performance.now();
    table.shadowRoot.querySelector('[title=Hint]').click();
    while (!table.shadowRoot.querySelector('[part=hint] li')) await new Promise(requestAnimationFrame);
    const time = performance.now() - started;
    table.shadowRoot.querySelector('[title=Hint]').click();
    await table.updateComplete;
    return time;
  };
  while (table.game.view().turn || table.game.legalMoves().length === 1)
    table.game.play(table.game.legalMoves()[0]);
  return table.updateComplete.then(ask).then(ask);
}

/** Sets the largest mix up, one field at a time, and has it tested for five seconds. */
async function tasksInLab(page) {
  const counted = () => shown(page, '>>> [aria-busy=false] .odds');
  await counted();
  await sleep(500);
  await page.evaluate(watch);
  await (await page.$('>>> [name=dice]')).select('6');
  await (await page.$('>>> [name=sides]')).select('12');
  for (const box of await page.$$('>>> .choices input:not(:checked)')) {
    await box.evaluate((input) => input.click());
    await counted();
  }
  await page.tap('>>> [data-name=test]');
  await sleep(5000);
  return page.evaluate('tasks');
}

export async function* run(only = '') {
  const [site, browser] = await Promise.all([serve(), launch()]);
  const on = (tag, attributes, use) =>
    browser.visit(
      site.add(`<script type="module" src="/${tag}.js"></script>${short(tag, attributes)}`),
      async (page) => {
        await awaitTurn(page, tag);
        return use(page);
      },
      { before: (page) => page.setViewport({ ...PHONE, height: 640 }) },
    );

  yield [
    'Table',
    'Tap to paint, ms: median (worst)',
    'Tasks over 50 ms (longest)',
    'Layout shift (with those after a tap)',
    'Warm hint, ms',
  ];
  for (const tag of TAGS.filter((each) => each.includes(only))) {
    const tap = await on(tag, 'speed="normal"', (page) => tapToPaint(page, tag, 8));
    const players = `players="Ana, bot:hard${/qq|42|train|foot/.test(tag) ? ', bot:hard, bot:hard' : ''}"`;
    const { tasks, shift, allShift } = await on(tag, `speed="fast" ${players}`, async (page) => {
      await page.evaluate(watch);
      await play(page, tag, { how: 'tap' });
      return page.evaluate('({ tasks, shift, allShift })');
    });
    const hint = await on(tag, 'hints', (page) => page.$eval(tag, timeHint));
    yield [
      `\`<${tag}>\``,
      tap,
      longest(tasks),
      `${shift.toFixed(4)} (${allShift.toFixed(4)})`,
      hint.toFixed(0),
    ];
  }
  const crowded = await on(
    'domino-table',
    'speed="normal" variant="draw" set="18" hand-size="90"',
    async (page) => {
      await page.$eval('domino-table', ({ game }) => {
        while (game.view().line.length < 150) game.play(game.legalMoves()[0]);
      });
      await awaitTurn(page, 'domino-table');
      return tapToPaint(page, 'domino-table', 8);
    },
  );
  yield ['`<domino-table>`, 150 tiles laid', crowded, '', '', ''];
  for (const [tag, name, attributes] of LARGEST.filter(([each]) => each.includes(only))) {
    const [hint, tasks] = await on(
      tag,
      `${attributes} hints speed="fast" players="Ana, bot:hard, bot"`,
      async (page) => {
        await page.evaluate(watch);
        const time = await page.$eval(tag, timeHint);
        await play(page, tag, { how: 'tap' });
        return [time, await page.evaluate('tasks')];
      },
    );
    yield [`\`<${tag}>\`, ${name}`, '', longest(tasks), '', hint.toFixed(0)];
  }
  const lab = site.add('<script type="module" src="/pipworks-lab.js"></script><pipworks-lab></pipworks-lab>');
  const inLab = await browser.visit(lab, tasksInLab, {
    before: (page) => page.setViewport({ ...PHONE, height: 640 }),
  });
  yield ['`<pipworks-lab>`, the largest mix', '', longest(inLab), '', ''];
  await browser.close();
  site.close();
}
