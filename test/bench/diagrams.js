/** What a page with thirty diagrams costs its reader. */
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, PHONE, serve } from '../pages/helpers.js';

const COUNT = 30;
const LOADS = 40;
/** All 28 tiles in one line. The diagrams have from 4 to all of them. */
const ROUTE = [...'00112233445566024613503625140'];
const TILES = ROUTE.slice(1).map((number, index) => `${ROUTE[index]}-${number} right`);

const diagram = (index) =>
  `<p>Figure ${index + 1}</p><domino-diagram variant="muggins" line="${TILES.slice(0, 4 + (index % 25))}"></domino-diagram>`;

export async function* run() {
  const [site, browser] = await Promise.all([serve(), launch()]);
  const address = site.add(`<script>
      tasks = [];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
    </script>
    <script type="module" src="/domino-diagram.js"></script>${Array.from({ length: COUNT }, (_, index) => diagram(index)).join('')}`);
  const tasks = [];
  for (let load = 0; load < LOADS; load++) {
    await browser.visit(
      address,
      async (page) => {
        await sleep(1000);
        const drawn = await page.$$('>>> [part=line]');
        if (drawn.length !== COUNT) throw new Error(`Only ${drawn.length} diagrams were drawn.`);
        tasks.push(...(await page.evaluate('tasks')));
      },
      { before: (page) => page.setViewport(PHONE) },
    );
  }
  yield ['Page', 'Loads', 'Tasks over 50 ms (longest)'];
  yield [`${COUNT} diagrams`, LOADS, tasks.length ? `${tasks.length} (${Math.max(...tasks)})` : 0];
  await browser.close();
  site.close();
}
