import { executeServerCommand } from '@web/test-runner-commands';
import { browsersShare, onlyInCI, TEST_ALL } from '../matrix.js';
import { nextTarget } from '../player.js';
import {
  centreOf,
  click,
  deal,
  expect,
  find,
  findAll,
  labelled,
  mount,
  press,
  settled,
  short,
  until,
  useFakeClock,
} from './helpers.js';

/** The table's clock is ours, so that taps are as far apart as the test says, however slow the machine is. */
let tick;
beforeEach(() => {
  tick = useFakeClock();
});

const tapAt = (spot) => executeServerCommand('input', [['mouse', 'click', ...spot]]);

/** Lets time go by, with the table's present look noted. */
async function wait(table, ms) {
  await table.updateComplete;
  await tick(ms);
  for (const animation of table.shadowRoot.getAnimations()) animation.finish();
}

/** A table at normal speed, which counts as unseen: its bots wait, and the test moves for them. */
async function stillTable(tag, attributes) {
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  const table = await mount(`<div style="width: 360px">${short(tag, `speed="normal" ${attributes}`)}</div>`);
  table.style.height = '640px';
  await settled(table);
  await wait(table, 2000);
  await wait(table, 2000);
  return table;
}
afterEach(() => delete document.hidden);

describe('a slip', () => {
  it('does not make a move when it is the second of a double tap on "Show my hand"', async () => {
    const table = await stillTable('domino-table', 'players="Ana, Ben"');
    const spot = centreOf(labelled(table, 'Show my hand'));
    await tapAt(spot);
    await wait(table, 300);
    await tapAt(spot);
    expect([table.game.history(), findAll(table, '.held').length]).to.eql([[], 7]);
  });

  it('does not show Ben’s hand when the table has knocked for Ana', async () => {
    const table = await stillTable(
      'domino-table',
      `variant="block" players="Ana, Ben" ${deal('6-6 1-0 2-0', '6-5 5-5 4-4')}`,
    );
    for (const move of [{ tile: '6-6' }, { tile: '6-5', end: 'left' }])
      table.game.play({ type: 'play', ...move });
    await wait(table, 1000);
    await click(labelled(table, 'Show my hand'));
    await wait(table, 1100);
    const spots = [centreOf(labelled(table, 'Knock')), centreOf(find(table, '.held'))];
    table.game.play({ type: 'pass' });
    await wait(table, 400);
    await tapAt(spots[0]);
    expect([find(table, '.held'), !!find(table, '.curtain')]).to.eql([null, true]);
  });

  it('does not knock after the last draw, and a bluff does not look like a knock', async () => {
    const script = JSON.stringify({
      deals: [
        {
          hands: [
            ['6-6', '1-0'],
            ['6-5', '4-4'],
          ],
          stock: ['2-0', '3-0', '5-1', '2-1'],
        },
      ],
    });
    const table = await stillTable(
      'domino-table',
      `variant="draw" calls="bogus lockdown" script='${script}'`,
    );
    for (const move of [{ tile: '6-6' }, { tile: '6-5', end: 'left' }])
      table.game.play({ type: 'play', ...move });
    await wait(table, 1000);
    const spot = centreOf(find(table, '.stock'));
    for (let tap = 0; tap < 8; tap++) await tapAt(spot).then(() => wait(table, 500));
    expect(table.game.history().slice(2)).to.eql(Array(3).fill({ type: 'draw' }));
    expect([labelled(table, 'Knock'), getComputedStyle(labelled(table, 'Bluff a knock')).borderStyle]).to.eql(
      [undefined, 'dashed'],
    );
  });

  it('makes one move of a double tap on a bid', async () => {
    const table = await stillTable('domino-42', 'players="bot, bot, bot, You" seed="d1"');
    for (let seat = 0; seat < 3; seat++) table.game.play({ type: 'pass' });
    await wait(table, 1000);
    const spot = centreOf(labelled(table, '32'));
    for (const gap of [300, 300, 0]) await tapAt(spot).then(() => wait(table, gap));
    expect(table.game.history().slice(3)).to.eql([{ type: 'bid', points: 32 }]);
  });

  it('is not what a key makes, however soon it comes', async () => {
    const table = await stillTable('domino-42', 'players="Ana, Ben"');
    labelled(table, 'Show my hand').focus();
    await press('Enter');
    await until(() => table.shadowRoot.activeElement === labelled(table, 'Pass'));
    await press('Enter');
    expect(table.game.history()).to.eql([{ type: 'pass' }]);
  });
});

const TURNS = TEST_ALL ? 50 : 24;
const GAMES = [
  ['domino-table', 'players="Ana, Ben, bot" calls="all" hand-size="3" rounds="9"'],
  ['domino-table', 'variant="block" teams players="Ana, Ben" rounds="30"'],
  ['domino-42', 'players="Ana, bot, Cy" target="30"'],
  ['domino-qq', 'players="Ana, Ben, bot" rounds="30"'],
  ['dice-cards-game', 'players="Ana, Ben" reroll rounds="4"'],
  ['shut-the-box', 'one-die="high-down" rounds="40"'],
];

describe('taps at random intervals', () => {
  let slips = 0;

  const games = browsersShare(GAMES);

  for (const [tag, attributes] of games) {
    onlyInCI(it)(`on <${tag} ${attributes}> do only what the player aimed at`, async () => {
      const table = await stillTable(tag, attributes);
      let state = 12345;
      const random = (count) => {
        state = (state * 48271) % 2147483647;
        return state % count;
      };
      const meaningAt = (spot) => {
        const button = table.shadowRoot
          .elementFromPoint(...spot)
          ?.closest('button:enabled:not([aria-disabled=true])');
        return button && (button.dataset.means ?? button.textContent);
      };
      const look = () =>
        [table.game.history().length, findAll(table, '.held').length > 0 && !find(table, '.curtain')].join();
      /** Makes so many moves, and then those of the bots. */
      const moveOn = async (count) => {
        for (let made = 0; table.game.legalMoves().length && (made < count || !nextTarget(table)); made++) {
          table.game.play(table.game.legalMoves().at(-random(2)));
          await table.updateComplete;
        }
      };
      let taken = 0;

      for (let turn = 0; turn < TURNS; turn++) {
        await moveOn(0);
        if (!nextTarget(table)) break;
        await wait(table, 1000);
        // The player looks once, and then taps up to three times. Meanwhile the game may move on by itself.
        const others = findAll(table, '.controls .button:enabled, .choices .button, .held.playable').filter(
          (each) => !each.closest('[inert]'),
        );
        const spot = centreOf((random(2) && others[random(others.length || 1)]) || nextTarget(table));
        spot[0] += Math.round(
          ((random(61) - 30) / 100) *
            table.shadowRoot.elementFromPoint(...spot).closest('button').offsetWidth,
        );
        const aim = meaningAt(spot);
        for (let taps = 1 + random(3); taps > 0; taps--) {
          if (random(2)) await moveOn(1 + random(3));
          await wait(table, 40 + random(620));
          const [there, before] = [meaningAt(spot), look()];
          await tapAt(spot);
          await table.updateComplete;
          if (there !== aim) expect(look(), `"${there}" was pressed for "${aim}"`).to.equal(before);
          taken += Number(look() !== before);
          slips += Number(!!there && there !== aim);
        }
      }
      expect(taken, 'taps that did something').to.be.above(TURNS / 8);
    });
  }

  onlyInCI(it)('did often fall on something else', () =>
    expect(slips).to.be.above((games.length * TURNS) / 15),
  );
});
