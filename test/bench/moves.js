/**
 * What a move costs on a slow phone, beside the same on chessground: the time to the end of the next frame and of the one
 * after it, and all the main thread's work until the next move, flights and timers included.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { awaitTurn, launch, PHONE, ROOT, serve, TAGS } from '../pages/helpers.js';

const MOVES = 30;
/** Long enough for a flight to land, and too short for a bot to move by itself. */
const GAP_MS = 560;
const SLOWDOWN = 4;

const CASES = [
  ...TAGS.map((tag) => [`\`<${tag}>\``, tag, '']),
  ['`<domino-table>`, All Fives for four', 'domino-table', 'variant="all-fives" teams'],
  ...TAGS.map((tag) => [`\`<${tag}>\` with \`storage-key\``, tag, 'storage-key="bench"']),
  ['`<domino-table>`, 150 tiles laid', 'domino-table', 'set="18" players="10" hand-size="19"', 150],
];

const quantile = (figures, share) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length * share)];

/** Runs in the page. `window.nextMove()` returns the next move as a function, so that choosing it is not timed. */
async function timeMoves(count, gap) {
  const times = [];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  // A message posted from a frame's callback arrives once that frame has been painted.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  while (times.length < count) {
    const move = window.nextMove();
    // The gap varies, so that moves fall at all points between two frames.
    await pause(gap + ((times.length * 7) % 17));
    const started = performance.now();
    if (move() === false) continue;
    const ends = await new Promise((resolve) =>
      requestAnimationFrame(() => {
        const first = painted();
        requestAnimationFrame(() => resolve(Promise.all([first, painted()])));
      }),
    );
    times.push(ends.map((end) => end - started));
  }
  await pause(gap);
  return times;
}

function offerMoves(table, laid) {
  while (laid && table.game.view().line.length < laid) table.game.play(table.game.legalMoves()[0]);
  window.nextMove = () => {
    if (!table.game.legalMoves().length) table.newGame();
    const { game } = table;
    const [moves, made] = [game.legalMoves(), game.history().length];
    // The second choice, where there is one, so that 42 is bid and QQ is bet.
    const move = moves[made % 3 ? 0 : Math.min(1, moves.length - 1)];
    return () => game.length === made && void game.play(move);
  };
}

function chessPage() {
  const read = (path) => readFileSync(join(ROOT, 'node_modules/chessground', path), 'utf8');
  const styles = ['base', 'brown', 'cburnett'].map((name) => read(`assets/chessground.${name}.css`)).join('');
  const source = `data:text/javascript;base64,${btoa(read('dist/chessground.min.js'))}`;
  return `<style>${styles}</style><body style="margin: 0"><div style="width: 360px; height: 360px"></div>
    <script type="module">
      import { Chessground } from '${source}';
      const board = Chessground(document.querySelector('div'));
      const moves = ['g1 f3', 'g8 f6', 'b1 c3', 'b8 c6', 'f3 g1', 'f6 g8', 'c3 b1', 'c6 b8'];
      let made = 0;
      window.nextMove = () => () => board.move(...moves[made++ % moves.length].split(' '));
    </script>`;
}

export async function* run(only = '') {
  const [site, browser] = await Promise.all([serve(), launch()]);
  const measure = (html, prepare) =>
    browser.visit(
      site.add(html),
      async (page) => {
        await prepare?.(page);
        await page.emulateCPUThrottling(SLOWDOWN);
        const before = await page.metrics();
        const times = await page.evaluate(timeMoves, MOVES, GAP_MS);
        const after = await page.metrics();
        return {
          first: times.map(([first]) => first),
          second: times.map(([, second]) => second),
          work: (1000 * (after.TaskDuration - before.TaskDuration)) / MOVES,
        };
      },
      { before: (page) => page.setViewport({ ...PHONE, height: 640 }) },
    );

  yield [
    'Table',
    'Median ms (90th percentile)',
    'chessground',
    'Ratio',
    'Second frame',
    'All work (chessground)',
  ];
  // The machine's speed drifts, so chessground is timed both before and after each table.
  let chess = await measure(chessPage());
  for (const [name, tag, attributes, laid] of CASES.filter(([each]) => each.includes(only))) {
    const html = `<body style="margin: 0"><script type="module" src="/${tag}.js"></script><${tag} seed="bench" ${attributes}></${tag}>`;
    const ours = await measure(html, async (page) => {
      await awaitTurn(page, tag);
      await page.$eval(tag, offerMoves, laid);
    });
    const [earlier, later] = [chess, await measure(chessPage())];
    const theirs = { first: [...earlier.first, ...later.first], work: (earlier.work + later.work) / 2 };
    chess = later;
    const [median, theirMedian] = [ours, theirs].map(({ first }) => quantile(first, 0.5));
    yield [
      name,
      `${median.toFixed(0)} (${quantile(ours.first, 0.9).toFixed(0)})`,
      theirMedian.toFixed(1),
      (median / theirMedian).toFixed(1),
      quantile(ours.second, 0.5).toFixed(0),
      `${ours.work.toFixed(0)} (${theirs.work.toFixed(0)})`,
    ];
  }
  await browser.close();
  site.close();
}
