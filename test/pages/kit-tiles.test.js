import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { exampleOf } from '../kit/examples.js';
import { launch, serve, shown } from './helpers.js';

const [site, { visit, close }] = await Promise.all([serve(), launch()]);
after(() => Promise.all([close(), site.close()]));

/** A domino game with no guide. Any tile goes on either end of a row, and each seat lays one. */
const ROW_GAME = `
import { defineRuleset, opening, setupChart } from '/kit/rules.js';
import * as kit from '/kit/table.js';
import { dealAt, readDeals } from '/kit/tiles.js';

const ruleset = defineRuleset({
  id: 'row',
  options: { players: { type: 'integer', min: 2, max: 9, default: 2 } },
  hasHiddenHands: true,
  readScript: (script, { players }) => readDeals(script, { set: 6, players }),
  machine: setupChart({
    guards: { allHaveLaid: ({ history, options }) => history.length === options.players },
    actions: {
      deal: (state) => ({ ...dealAt(state, 1, 6, 3), round: 1 }),
      lay: ({ hands, turn, history }, move) => ({
        hands: hands.map((hand) => hand.filter((tile) => tile !== move.tile)),
        history: [...history, { seat: turn, move }],
        turn: (turn + 1) % hands.length,
      }),
      nameWinners: () => ({ winners: [0] }),
    },
  }).createMachine({
    context: ({ input }) => opening(input),
    initial: 'playing',
    entry: 'deal',
    states: {
      playing: {
        meta: { phase: 'playing' },
        on: { play: { actions: 'lay' } },
        always: { guard: 'allHaveLaid', target: 'over' },
      },
      over: { meta: { phase: 'over' }, entry: 'nameWinners' },
    },
  }),
  legalMoves: ({ hands, turn }) =>
    hands[turn].flatMap((tile) => ['left', 'right'].map((end) => ({ type: 'play', tile, end }))),
  view: ({ hands, stock }, phase, seat) => ({
    hand: hands[seat] ?? [],
    handSizes: hands.map((hand) => hand.length),
    stock: stock.length,
  }),
  medium: ({ legalMoves }) => legalMoves[0],
});

class RowBoard extends kit.LayingBoard {
  cloth = new kit.Cloth(this.tools);

  renderTable(state, choices) {
    const ends = { left: -1, right: 1 };
    const tiles = state.view.history.map(({ move: { tile, end } }) => {
      ends[end] += 2 * Math.sign(ends[end]);
      return { tile, x: ends[end] - 2 * Math.sign(ends[end]), y: 0 };
    });
    const bounds = { left: ends.left - 1, right: ends.right + 1, top: -1, bottom: 1 };
    return this.cloth.render(state, {
      tiles,
      subject: tiles.length ? { bounds, latest: tiles.at(-1) } : undefined,
      name: 'The row',
      renderLaid: (laid) => kit.renderLaidTile(state, laid),
      isChoosing: choices.length > 0,
      renderEnds: (targets) =>
        choices.map((choice) =>
          targets.ghost({ ...choice, name: choice.end, halves: choice.tile.split('-') }, { x: ends[choice.end], y: 0 }),
        ),
    });
  }
}

kit.defineTable({
  tag: 'row-game',
  ruleset,
  uses: [kit.withTiles, kit.withLaying, kit.withCloth],
  board: (tools) => new RowBoard(tools),
  words: { title: 'Row' },
});
`;

const pageWith = (attributes) =>
  site.add(
    `<script type="module">${ROW_GAME}</script><row-game seed="1" speed="instant" ${attributes}></row-game>`,
  );

const SCRIPT = `script='{"deals":[{"hands":[["6-4","3-1"],["5-5","2-0"]]}]}'`;

test('a domino game with no guide has its scripted deal, its rack, its ghosts and its cloth', () =>
  visit(pageWith(SCRIPT), async (page) => {
    await (await shown(page, '>>> .held.playable[data-tile="6-4"]')).click();
    await shown(page, '>>> ::-p-text(Which end?)');
    await (await shown(page, '>>> .ghost[data-end="right"]')).click();
    await shown(page, '>>> .world [tile="5-5"]');
    const widths = await page.$$eval('>>> .world pipworks-tile', (all) =>
      all.map((tile) => tile.offsetWidth),
    );
    assert.deepEqual(widths, [77, 77]);
    const [first] = await page.$eval('row-game', ({ game }) => game.history());
    assert.deepEqual(first, { type: 'play', tile: '6-4', end: 'right' });
  }));

test('with no guide, a replay turns the hands over at their seats', () =>
  visit(pageWith(`${SCRIPT} mode="replay"`), async (page) => {
    const hand = await shown(page, '>>> .over:has([tile="5-5"])');
    await page.waitForFunction((over) => getComputedStyle(over).display === 'grid', {}, hand);
  }));

test('with no guide, a replay lists the hands that have no room at their seats', () =>
  visit(pageWith('players="9" mode="replay" style="width: 360px"'), async (page) => {
    await shown(page, '>>> .open-hands');
    assert.equal((await page.$$('>>> .open-hands .row')).length, 9);
  }));

const IMPORTS = Object.fromEntries([
  ['pipworks/kit', '/kit.js'],
  ...['rules', 'table', 'tiles'].map((name) => [`pipworks/kit/${name}`, `/kit/${name}.js`]),
]);

/** The manual's game, with `more` among the parts of its table. */
function highTileWith(attributes, more = '') {
  const code = exampleOf('kit.md').replace('uses:', `${more} uses:`);
  return site.add(`<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
    <script type="module">${code}</script><high-tile seed="1" speed="instant" ${attributes}></high-tile>`);
}

test('the manual’s game is played from an import map', () =>
  visit(highTileWith(SCRIPT), async (page) => {
    await (await shown(page, '>>> .held.playable[data-tile="6-4"]')).click();
    await shown(page, '>>> .tiles [tile="6-4"]');
    assert.equal(await page.$eval('high-tile', ({ game }) => game.view().scores[0]), 10);
  }));

test('a game’s own translation comes with the shared one', () =>
  visit(
    highTileWith(
      'lang="de-AT"',
      `words: { title: 'high:title' }, messages: { 'high:title': 'High Tile' },
      languages: { de: async () => ({ messages: { 'high:title': 'Hoher Stein' } }) },`,
    ),
    async (page) => {
      await shown(page, '>>> [role=group][aria-label="Hoher Stein"]');
      await shown(page, '>>> [title="Menü"]');
    },
  ));
