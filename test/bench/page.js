/** How the tables feel in Chromium: the wait after a tap, long tasks, layout shift and hints. */
import { awaitTurn, launch, PHONE, play, serve, short, TAGS } from '../pages/helpers.js';

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

function watch() {
  Object.assign(window, { taps: [], tasks: [], shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('longtask', ({ duration }) => window.tasks.push(duration));
  observe('layout-shift', ({ value, hadRecentInput }) => (window.shift += hadRecentInput ? 0 : value));
  // A message posted from a frame's callback arrives once that frame has been painted.
  addEventListener(
    'click',
    () => {
      const started = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.taps.push(performance.now() - started);
      requestAnimationFrame(() => port2.postMessage(null));
    },
    { capture: true },
  );
}

async function tapToPaint(page, tag, most) {
  await page.emulateCPUThrottling(4);
  await page.evaluate(watch);
  await play(page, tag, { how: 'tap', most });
  const taps = await page.evaluate('taps');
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
  while (table.game.legalMoves().length === 1) table.game.play(table.game.legalMoves()[0]);
  return table.updateComplete.then(ask).then(ask);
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
      { before: (page) => page.setViewport(PHONE) },
    );

  yield [
    'Table',
    'Tap to paint, ms: median (worst)',
    'Tasks over 50 ms (longest)',
    'Layout shift',
    'Warm hint, ms',
  ];
  for (const tag of TAGS.filter((each) => each.includes(only))) {
    const tap = await on(tag, 'speed="fast"', (page) => tapToPaint(page, tag, 15));
    const players = `players="Ana, bot:hard${/qq|42/.test(tag) ? ', bot:hard, bot:hard' : ''}"`;
    const { tasks, shift } = await on(tag, `speed="fast" ${players}`, async (page) => {
      await page.evaluate(watch);
      await play(page, tag, { how: 'tap' });
      return page.evaluate('({ tasks, shift })');
    });
    const hint = await on(tag, 'hints', (page) => page.$eval(tag, timeHint));
    yield [
      `\`<${tag}>\``,
      tap,
      tasks.length ? `${tasks.length} (${Math.max(...tasks)})` : 0,
      shift.toFixed(4),
      hint.toFixed(0),
    ];
  }
  const crowded = await on(
    'domino-table',
    'speed="fast" variant="draw" set="18" hand-size="90"',
    async (page) => {
      await page.$eval('domino-table', ({ game }) => {
        while (game.view().line.length < 150) game.play(game.legalMoves()[0]);
      });
      await awaitTurn(page, 'domino-table');
      return tapToPaint(page, 'domino-table', 8);
    },
  );
  yield ['`<domino-table>`, 150 tiles laid', crowded, '', '', ''];
  await browser.close();
  site.close();
}
