/** How long a player waits for one hand's review: from the press until every seat's choices are graded, in a new page, with the CPU slowed four times. */
import { chooseMove, createGame, dominoes } from '../../dist/headless.js';
import { launch, PHONE, serve, shown } from '../pages/helpers.js';

const HANDS = 10;
const GAMES = {
  Block: { variant: 'block' },
  'Block, with partners': { variant: 'block', teams: true },
  Draw: { variant: 'draw' },
  'All Fives': { variant: 'all-fives' },
  'All Fives, with partners': { variant: 'all-fives', teams: true },
  Cuban: { variant: 'cuban' },
};

async function playedHand(options, seed) {
  const game = createGame(dominoes, { ...options, rounds: 1 }, { seed });
  while (game.legalMoves().length)
    game.play(await chooseMove(dominoes, game.view(game.view().turn), { seed }));
  return game.save();
}

async function timeReview({ shadowRoot }) {
  const started = performance.now();
  shadowRoot.querySelector('[data-name=review]').click();
  while (!shadowRoot.querySelector('.summary:not(:has(.judging))'))
    await new Promise((resolve) => setTimeout(resolve, 50));
  return performance.now() - started;
}

export async function* run(only = '') {
  const [site, browser] = await Promise.all([serve(), launch()]);
  const address = site.add(
    '<script type="module" src="/domino-table.js"></script><domino-table></domino-table>',
  );
  yield ['One hand', 'Seconds: median', `Slowest of ${HANDS}`];
  for (const [name, options] of Object.entries(GAMES).filter(([each]) => each.includes(only))) {
    const times = [];
    for (let hand = 0; hand < HANDS; hand++) {
      const saved = await playedHand(options, `review-${hand}`);
      const review = async (page) => {
        await page.$eval('domino-table', (table, given) => table.load(given), saved);
        await (await shown(page, '>>> [data-name=result]')).tap();
        await shown(page, '>>> [data-name=review]');
        await page.emulateCPUThrottling(4);
        return page.$eval('domino-table', timeReview);
      };
      times.push(
        await browser.visit(address, review, {
          before: (page) => page.setViewport({ ...PHONE, height: 640 }),
        }),
      );
    }
    times.sort((a, b) => a - b);
    yield [name, ...[times[HANDS >> 1], times.at(-1)].map((ms) => (ms / 1000).toFixed(1))];
  }
  await browser.close();
  site.close();
}
