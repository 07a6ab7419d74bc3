import { sample } from '../matrix.js';
import { expectClean } from './axe.js';
import {
  centreOf,
  click,
  deal,
  drag,
  expect,
  find,
  findAll,
  fromMenu,
  labelled,
  mount,
  press,
  pressWith,
  settled,
  short,
  skipTo,
  textOf,
  until,
  useFakeClock,
} from './helpers.js';

const onPhone = (html) => mount(`<div style="width: 360px">${html}</div>`);
const held = (table, tile) => find(table, `.held[data-tile="${tile}"]`);
const tilesIn = (table, row) => findAll(table, `${row} .held`).map(({ dataset }) => dataset.tile);
const said = (table) => textOf(table, '[aria-live] p:last-of-type');
const lay = (tile, end) => ({ type: 'play', tile, end });
const dropOn = async (element, at) => (await drag(element, at))();

const HANDS = deal('6-1 2-1 3-2 6-5 4-4', '6-0 5-0 4-0 3-0');
const mexican = (attributes = '') => onPhone(short('mexican-train', `${attributes} players="2" ${HANDS}`));

describe('<mexican-train>', () => {
  it('asks which train, by tap, by key and by drag', async () => {
    const byTap = await mexican();
    await click(held(byTap, '6-1'));
    expect([
      textOf(byTap, '[part=status]'),
      findAll(byTap, '.ghost').map(({ dataset }) => dataset.end),
    ]).to.eql(['Which train?', ['mexican', '0']]);
    const own = centreOf(find(byTap, '.ghost[data-end="0"]'));
    await press('Escape');
    await dropOn(held(byTap, '6-1'), own);
    expect(byTap.game.history()[0]).to.eql(lay('6-1', '0'));
    byTap.remove();

    const byKey = await mexican();
    held(byKey, '6-5').focus();
    await press('Enter');
    await until(() => byKey.shadowRoot.activeElement.matches('.ghost'));
    await press('Enter');
    expect(byKey.game.history()[0]).to.eql(lay('6-5', 'mexican'));
  });

  it('shows each train with its owner, its marker and its open double', async () => {
    const table = await onPhone('<mexican-train seed="test" speed="instant" players="10"></mexican-train>');
    await skipTo(
      table,
      ({ phase, turn, arms }) => phase === 'covering' && turn === 0 && arms.some(({ marked }) => marked),
    );
    const { arms, doubles } = table.game.view();
    const trains = (selector) =>
      findAll(table, `.track:has(${selector})`).map(({ dataset }) => dataset.train);
    expect(trains('.owner .head')).to.have.members(arms.map(({ end }) => end));
    expect(trains('.uncovered')).to.eql(doubles);
    expect(trains('.marker')).to.have.members(
      arms.filter(({ end, marked }) => marked && end !== doubles[0]).map(({ end }) => end),
    );
    await expectClean(table);
  });

  it('folds a long train, and opens it', async () => {
    const table = await onPhone('<mexican-train seed="test" speed="instant"></mexican-train>');
    await skipTo(table, ({ arms, turn }) => turn === 0 && arms[0].tiles.length > 6);
    const { tiles } = table.game.view().arms[0];
    const shown = findAll(table, '[data-train="0"] .car').map(({ dataset }) => dataset.key);
    expect([shown.at(-1), textOf(table, '[data-name=train-0] b')]).to.eql([
      tiles.at(-1),
      `+${tiles.length - shown.length}`,
    ]);
    await click(find(table, '[data-name=train-0]'));
    await until(() => find(table, '.unfolded'));
    expect(findAll(table, '.unfolded pipworks-tile')).to.have.length(tiles.length);
    await press('Escape');
    await until(() => table.shadowRoot.activeElement === find(table, '[data-name=train-0]'));
  });

  it('lets a first turn of opening="chain" go on until it is finished', async () => {
    const table = await mexican('opening="chain"');
    for (const tile of ['6-1', '2-1']) await click(held(table, tile));
    await click(labelled(table, 'Finish turn'));
    expect(table.game.history().slice(0, 3)).to.eql([lay('6-1', '0'), lay('2-1', '0'), { type: 'pass' }]);
  });

  it('lays a planned first chain at one press, as far as it links up', async () => {
    const table = await mexican('opening="chain"');
    await click(find(table, '.plan-label'));
    for (const tile of ['6-1', '2-1', '3-2', '4-4']) await click(held(table, tile));
    await click(labelled(table, 'Done'));
    await click(labelled(table, 'Lay the plan'));
    await until(() => table.game.history().length > 3);
    expect(table.game.history().slice(0, 4)).to.eql([
      lay('6-1', '0'),
      lay('2-1', '0'),
      lay('3-2', '0'),
      { type: 'pass' },
    ]);
  });

  it('asks, if a tile is dropped nowhere near a train’s end', async () => {
    const table = await mexican();
    const { right, top, height } = find(table, '.yard').getBoundingClientRect();
    await dropOn(held(table, '6-1'), [Math.round(right - 10), Math.round(top + 0.6 * height)]);
    await table.updateComplete;
    expect([textOf(table, '[part=status]'), table.game.history()]).to.eql(['Which train?', []]);
  });
});

describe('the plan', () => {
  it('is made by taps, which play nothing meanwhile, and shows where the chain breaks', async () => {
    const table = await mexican();
    await click(find(table, '.plan-label'));
    for (const tile of ['6-1', '3-2', '2-1']) await click(held(table, tile));
    expect([tilesIn(table, '.planned'), textOf(table, '.plan-label span')]).to.eql([
      ['6-1', '3-2', '2-1'],
      '1 fit',
    ]);
    expect(findAll(table, '.broken').map((tile) => tile.textContent.trim())).to.eql([
      'three-two, the chain breaks here',
    ]);
    await expectClean(table);
    for (const tile of ['3-2', '3-2']) await click(held(table, tile));
    expect([find(table, '.broken'), textOf(table, '.plan-label span'), table.game.history()]).to.eql([
      null,
      '3 tiles',
      [],
    ]);

    await click(labelled(table, 'Done'));
    await click(held(table, '6-1'));
    await click(find(table, '.ghost[data-end="0"]'));
    await until(() => table.game.view().turn === 0 && !table.isUpdatePending);
    expect([tilesIn(table, '.planned'), find(table, '.broken')]).to.eql([['2-1', '3-2'], null]);
    await click(find(table, '[title=Undo]'));
    expect(tilesIn(table, '.planned')).to.eql(['6-1', '2-1', '3-2']);
  });

  it('takes taps in quick succession, and keeps its buttons in place', async () => {
    const tick = useFakeClock();
    const table = await mexican().then((made) => Object.assign(made, { speed: 'normal' }));
    await settled(table);
    await tick(1000);
    await click(find(table, '.plan-label'));
    const done = centreOf(labelled(table, 'Done'));
    for (let taps = 0; taps < 5; taps++) {
      await settled(table);
      await click(find(table, '.rest .held'));
    }
    expect([tilesIn(table, '.planned').length, centreOf(labelled(table, 'Done'))]).to.eql([5, done]);
  });

  it('says so when no tile can start it', async () => {
    const table = await onPhone(short('mexican-train', `players="2" ${deal('1-0 2-0', '6-5')}`));
    expect(textOf(table, '.plan-label span')).to.equal('None of your tiles has 6');
  });

  it('is made by dragging tiles in, along and out', async () => {
    const table = await mexican();
    await dropOn(held(table, '2-1'), centreOf(find(table, '.planned')));
    const [x, y] = centreOf(held(table, '2-1'));
    await dropOn(held(table, '6-1'), [x - 12, y]);
    await dropOn(held(table, '4-4'), [x + 120, y]);
    expect(tilesIn(table, '.planned')).to.eql(['6-1', '2-1', '4-4']);
    await dropOn(held(table, '4-4'), centreOf(held(table, '6-1')));
    expect([tilesIn(table, '.planned'), textOf(table, '.plan-label span')]).to.eql([
      ['4-4', '6-1', '2-1'],
      'needs 6',
    ]);
    await dropOn(held(table, '4-4'), centreOf(find(table, '.rest')));
    expect([tilesIn(table, '.planned'), table.game.history()]).to.eql([['6-1', '2-1'], []]);
  });

  it('is made by keys, and says how it stands', async () => {
    const table = await mexican();
    for (const tile of ['2-1', '6-1']) {
      held(table, tile).focus();
      await pressWith('Shift', 'ArrowUp');
      await until(() => table.shadowRoot.activeElement === find(table, `.planned [data-tile="${tile}"]`));
    }
    expect(said(table)).to.equal('six-one is in the plan. Plan: needs 6.');
    await pressWith('Shift', 'ArrowLeft');
    await until(() => tilesIn(table, '.planned')[0] === '6-1');
    expect(said(table)).to.equal('six-one: place 1 of 2. Plan: 2 tiles.');
  });

  it('is laid out for you only with hints', async () => {
    const plain = await mexican();
    await click(find(plain, '.plan-label'));
    expect(labelled(plain, 'Best chain')).to.equal(undefined);
    const table = await mexican('hints');
    await fromMenu(table, 'Best chain');
    await until(() => find(table, '.planned .held'));
    expect(tilesIn(table, '.planned')).to.eql(['6-1', '2-1', '3-2']);
  });

  it('survives a reload, and is gone in the next round and the next game', async () => {
    const open = () =>
      onPhone('<mexican-train storage-key="plan" hints rounds="2" speed="instant"></mexican-train>');
    const first = await open();
    await click(find(first, '.plan-label'));
    const tiles = tilesIn(first, '.rest').slice(0, 3);
    for (const tile of tiles) await click(held(first, tile));
    first.remove();
    const table = await open();
    expect(tilesIn(table, '.planned')).to.eql(tiles);
    table.newGame();
    await table.updateComplete;
    expect(tilesIn(table, '.planned')).to.eql([]);
    await click(find(table, '.plan-label'));
    await click(find(table, '.rest .held'));
    await skipTo(table, ({ round }) => round === 2);
    expect(tilesIn(table, '.planned')).to.eql([]);
  });

  it('is each person’s own on a shared device', async () => {
    const table = await onPhone(short('mexican-train', `players="Ana, Ben" ${HANDS}`));
    await click(labelled(table, 'Show my hand'));
    await dropOn(held(table, '3-2'), centreOf(find(table, '.planned')));
    table.game.play(lay('6-1', '0'));
    await click(await until(() => labelled(table, 'Show my hand')));
    expect([tilesIn(table, '.planned'), table.shadowRoot.innerHTML.includes('3-2')]).to.eql([[], false]);
    table.game.play(lay('6-0', '1'));
    await click(await until(() => labelled(table, 'Show my hand')));
    expect(tilesIn(table, '.planned')).to.eql(['3-2']);
  });

  for (const [width, height] of [
    [360, 640],
    [740, 360],
  ])
    it(`keeps its rack, its label and the tiles’ size through every tap, with all in sight at ${width}×${height}`, async () => {
      const table = await mount(
        `<mexican-train seed="test" speed="instant" style="width: ${width}px; height: ${height}px"></mexican-train>`,
      );
      const boxOf = (selector) => find(table, selector).getBoundingClientRect();
      const rack = boxOf('.rack');
      find(table, '.plan-label').click();
      const seen = new Set();
      for (let taps = 0; taps <= 15; taps++) {
        await settled(table);
        for (const tile of findAll(table, '.held')) {
          const { offsetTop, offsetWidth, offsetHeight, offsetParent: row } = tile;
          expect(row.offsetTop + offsetTop + offsetHeight).to.be.at.most(rack.height + 1);
          seen.add(
            `${Math.min(offsetWidth, offsetHeight)} ${boxOf('.rack').top - rack.top} ${boxOf('.plan-label').top}`,
          );
        }
        find(table, '.rest .held')?.click();
      }
      expect([tilesIn(table, '.planned').length, seen.size]).to.eql([15, 1]);
    });

  it('leaves 25 tiles in sight on a phone, large enough to hit', async () => {
    const table = await onPhone(
      '<mexican-train hand-size="25" players="3" hints seed="test" speed="instant" style="height: 640px"></mexican-train>',
    );
    for (const arrange of [() => {}, () => fromMenu(table, 'Best chain')]) {
      await arrange();
      await until(() => !find(table, '.sheet, .menu'));
      const rack = find(table, '.rows').getBoundingClientRect();
      const boxes = findAll(table, '.held').map((tile) => tile.getBoundingClientRect());
      expect(boxes).to.have.length(25);
      for (const { top, bottom, width, height } of boxes)
        expect([top >= rack.top - 1, bottom <= rack.bottom + 1, Math.min(width, height) >= 24]).to.eql([
          true,
          true,
          true,
        ]);
    }
  });
});

describe('<chicken-foot>', () => {
  const HANDS = deal('6-1 6-3 2-2 2-1 4-3 0-0', '6-2 6-4 3-2 2-0 5-5');

  it('says how many toes a foot still needs, and then numbers every end', async () => {
    const table = await onPhone(short('chicken-foot', `players="Ana, bot" ${HANDS}`));
    const after = async (...moves) => {
      for (const move of moves) table.game.play(move);
      await table.updateComplete;
      return [textOf(table, '.needs'), findAll(table, '.under rect').length];
    };
    expect(await after()).to.eql(['4 more toes', 4]);
    expect(await after(...['6-1', '6-2', '6-3', '6-4', '2-2'].map((tile) => lay(tile)))).to.eql([
      '3 more toes',
      3,
    ]);
    expect(await after(lay('3-2'), lay('2-1'))).to.eql(['1 more toe', 1]);
    expect(await after(lay('2-0'))).to.eql([undefined, 0]);
    expect(findAll(table, '.tip').map((tip) => tip.textContent)).to.have.members([...'134310']);

    await click(held(table, '4-3'));
    expect(findAll(table, '.ghost .badge').map((badge) => badge.textContent)).to.have.members(['3', '4']);
    await expectClean(table);
    await click(find(table, '.ghost[data-end="6-4"]'));
    expect(table.game.history()[8]).to.eql(lay('4-3', '6-4'));
  });

  it('keeps every open number in sight on a table too large to see whole', async () => {
    const table = await onPhone(
      '<chicken-foot set="18" players="10" hand-size="18" seed="test" speed="instant"></chicken-foot>',
    );
    await skipTo(
      table,
      ({ history, phase, turn }) => history.length > 150 && phase === 'playing' && turn === 0,
    );
    expect(find(table, '.lens.partial')).to.not.equal(null);
    const numbers = findAll(table, '.tip, .sign').map((each) => parseInt(each.textContent.match(/\d+/)));
    expect([...new Set(numbers)]).to.have.members([
      ...new Set(table.game.view().arms.map(({ pips }) => pips)),
    ]);
  });
});

for (const tag of sample(['mexican-train', 'chicken-foot'])) {
  describe(`a match of <${tag}>`, () => {
    it('shows numerals from double-twelve up, unless the page says otherwise', async () => {
      const faces = async (attributes) => {
        const table = await mount(short(tag, attributes));
        return find(table, '.held pipworks-tile').faces;
      };
      expect([await faces('set="9"'), await faces('set="12"'), await faces('set="15" faces="pips"')]).to.eql([
        'pips',
        'numbers',
        'pips',
      ]);
    });

    it('has a score sheet with a row for each engine', async () => {
      const table = await onPhone(`<${tag} set="18" players="3" seed="test" speed="instant"></${tag}>`);
      await skipTo(table, ({ round }) => round === 4);
      await click(find(table, '[data-name=scores]'));
      await until(() => find(table, '.scores table'));
      const rows = findAll(table, '.scores :is(tbody, tfoot) tr').map(({ cells }) =>
        [...cells].map((cell) => cell.textContent.trim()),
      );
      const { roundScores, scores } = table.game.view();
      expect([rows.length, rows[2], rows[18], rows[19]]).to.eql([
        20,
        ['16–16', ...roundScores[2].map(String)],
        ['0–0', '', '', ''],
        ['Total', ...scores.map(String)],
      ]);
      await expectClean(table);
    });

    it('keeps the score sheet’s button and the last move in sight when you go out on a small phone', async () => {
      const table = await mount(
        short(tag, `players="2" rounds="2" style="width: 320px; height: 568px" ${deal('6-1', '6-0 5-0')}`),
      );
      const before = centreOf(find(table, '[data-name=scores]'));
      await skipTo(table, ({ phase }) => phase === 'scored');
      await until(() => labelled(table, 'Next round'));
      expect([table.game.view().handSizes[0], centreOf(find(table, '[data-name=scores]'))[1]]).to.eql([
        0,
        before[1],
      ]);
      const [room, words] = ['.whole', '.whole span'].map((each) =>
        find(table, each).getBoundingClientRect(),
      );
      expect([words.right <= room.right + 1, words.bottom <= room.bottom, words.height > 0]).to.eql([
        true,
        true,
        true,
      ]);
    });

    it('skips the bots’ turns once, or always', async () => {
      const tick = useFakeClock();
      const table = await onPhone(`<${tag} players="10" set="12" seed="test" speed="slow"></${tag}>`);
      const { game } = table;
      const leaveItToBots = async () => {
        await skipTo(table, ({ turn }) => turn === 1);
        return game.history().length;
      };
      // The clock stands still, so the turn comes back only if no bot pauses.
      const comesBack = () => until(() => game.view().turn === 0);
      await leaveItToBots();
      await settled(table);
      await click(await until(() => labelled(table, 'Skip ahead')));
      await comesBack();

      const made = await leaveItToBots();
      await tick(200);
      expect(game.history()).to.have.length(made);
      await click(find(table, '[data-name=menu]'));
      // Any sooner, and it would count as the second half of a double tap.
      await until(() => labelled(table, 'Always skip the bots’ turns'));
      await settled(table);
      await tick(1000);
      await click(labelled(table, 'Always skip the bots’ turns'));
      await comesBack();
      await leaveItToBots();
      await comesBack();
    });
  });
}
