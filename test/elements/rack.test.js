import {
  centreOf,
  choose,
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
  short,
  skipTo,
  textOf,
  until,
} from './helpers.js';

const order = (table) => findAll(table, '.held').map(({ dataset }) => dataset.tile);
const held = (table, tile) => find(table, `.held[data-tile="${tile}"]`);
const onPhone = (html) => mount(`<div style="width: 360px">${html}</div>`);

describe('the rack', () => {
  it('is rearranged by drag and by keys, and keeps its order as the hand goes on', async () => {
    const table = await onPhone(
      short('domino-table', `variant="block" ${deal('6-6 6-1 2-0 3-3', '6-5 5-5')}`),
    );
    await (
      await drag(held(table, '3-3'), centreOf(held(table, '6-1')))
    )();
    expect(order(table)).to.eql(['6-6', '3-3', '6-1', '2-0']);
    held(table, '6-6').focus();
    await press('ArrowRight', 'ArrowRight');
    held(table, '6-1').dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true, bubbles: true }),
    );
    await until(() => order(table)[3] === '6-1' && table.shadowRoot.activeElement === held(table, '6-1'));
    expect([textOf(table, '[aria-live] p:last-of-type'), table.game.history()]).to.eql([
      'six-one: place 4 of 4.',
      [],
    ]);
    await click(held(table, '6-6'));
    expect(order(table)).to.eql(['3-3', '2-0', '6-1']);
  });

  it('keeps each seat’s order through a reload, for that deal alone', async () => {
    const hands = deal('2-0 6-6 3-3 6-1', '5-5 1-0 6-5');
    const open = () =>
      onPhone(short('domino-table', `variant="block" storage-key="order" players="Ana, Ben" ${hands}`));
    const shown = async (table) => {
      await click(await until(() => find(table, '[data-name=reveal]')));
      return until(() => order(table).length && order(table));
    };
    const first = await open();
    await shown(first);
    await fromMenu(first, 'Sort');
    await until(() => order(first).join() === '6-6,6-1,3-3,2-0');
    first.game.play({ type: 'play', tile: '6-6' });
    first.remove();

    const again = await open();
    expect(await shown(again)).to.eql(['5-5', '1-0', '6-5']);
    again.game.play(again.game.legalMoves()[0]);
    expect(await shown(again)).to.eql(['6-1', '3-3', '2-0']);

    const other = await onPhone(
      short('domino-table', `variant="block" players="Ana, Ben" ${deal('2-0 6-6 3-3 6-2', '5-5 1-0 6-5')}`),
    );
    again.load(other.save());
    expect(await shown(again)).to.eql(['2-0', '6-6', '3-3', '6-2']);
  });

  it('shares 13 tiles evenly between its rows', async () => {
    const table = await onPhone(short('domino-table', 'hand-size="13"'));
    const tops = findAll(table, '.held').map(({ offsetTop }) => offsetTop);
    expect(tops.filter((top) => top === tops[0]).length).to.equal(7);
  });

  for (const by of [9, 18]) {
    it(`plays a tile on a tap that slides ${by} px`, async () => {
      const table = await onPhone(short('domino-table', deal('6-6 6-1', '6-5 5-5')));
      const [x, y] = centreOf(held(table, '6-6'));
      await (
        await drag(held(table, '6-6'), [x + by, y])
      )();
      expect(table.game.history()[0]).to.eql({ type: 'play', tile: '6-6' });
    });
  }

  it('has the playable tiles of a large hand in sight', async () => {
    for (const size of [34, 80]) {
      const table = await onPhone(short('domino-table', `set="18" hand-size="${size}"`));
      await skipTo(table, ({ line, turn }) => line.length > 1 && turn === 0);
      const rack = find(table, '.hand').getBoundingClientRect();
      const isInSight = (tile) => centreOf(tile)[1] > rack.top && centreOf(tile)[1] < rack.bottom;
      expect(findAll(table, '.held.playable').map(isInSight)).to.include(true).and.not.include(false);
    }
  });

  it('drops a tile on the ghost that it is let go over, on a line too long to see whole', async () => {
    const table = await onPhone(
      short('domino-table', 'variant="draw" players="8" set="12" seed="e1" rounds="40"'),
    );
    const torn = () =>
      table.game.legalMoves().find(({ tile }, index, all) => tile && all[index + 1]?.tile === tile);
    await skipTo(
      table,
      ({ line, turn, ends }) => line.length > 30 && turn === 0 && ends.left !== ends.right && torn(),
    );
    expect(find(table, '.lens.partial')).to.not.equal(null);
    const { tile } = torn();
    const made = table.game.history().length;
    await click(held(table, tile));
    const ghost = centreOf(find(table, '.ghost[data-end=right]'));
    await press('Escape');
    await (
      await drag(held(table, tile), ghost)
    )();
    expect(table.game.history()[made]).to.eql({ type: 'play', tile, end: 'right' });
  });
});

describe('Escape', () => {
  it('puts back a flap, and dice that are picked', async () => {
    for (const [tag, attributes, piece] of [
      ['shut-the-box', '', '.flap:enabled'],
      ['dice-cards-game', 'reroll', '.die'],
    ]) {
      const table = await mount(short(tag, attributes));
      await click(labelled(table, 'Roll'));
      await click(find(table, piece));
      find(table, '[aria-pressed=true]').focus();
      await press('Escape');
      expect(find(table, '[aria-pressed=true]')).to.equal(null);
    }
  });
});

describe('a player’s own looks', () => {
  it('change at once, keep the game, and come back with it', async () => {
    const html = short('domino-table', 'storage-key="looks" players="4"');
    const table = await onPhone(html);
    const { game } = table;
    const room = find(table, '.field').offsetHeight;
    await fromMenu(table, 'settings');
    const panel = await until(
      () => find(table, 'pipworks-settings')?.shadowRoot.querySelector('.portrait')?.getRootNode().host,
    );
    await choose(find(panel, '[name=faces]'), 'numbers');
    await choose(find(panel, '[name=theme]'), 'wood');
    const boxes = findAll(panel, '[type=checkbox]').slice(-2);
    for (const box of boxes) await click(box);
    await click(findAll(panel, '.portrait')[2]);
    expect(boxes.map(({ checked }) => checked)).to.eql([true, true]);
    expect(table.game).to.equal(game);

    for (const shown of [table, await onPhone(html)]) {
      await until(() => find(shown, '.near svg'));
      expect([find(shown, '.held pipworks-tile').faces, find(shown, '.frame').dataset.theme]).to.eql([
        'numbers',
        'wood',
      ]);
      expect(find(shown, '.field').offsetHeight).to.be.above(room);
      await press('Escape');
    }
    await fromMenu(table, 'Mute');
    expect(labelled(table, 'Mute').ariaPressed).to.equal('true');
  });

  it('are not offered with no-settings, and no-faces leaves name plates only', async () => {
    const table = await mount(short('domino-42', 'no-settings no-faces'));
    await click(find(table, '[data-name=menu]'));
    await until(() => find(table, '[data-name=help]'));
    expect([find(table, '[data-name=settings]'), find(table, '.figure'), find(table, '.chair')]).to.eql([
      null,
      null,
      null,
    ]);
    expect(findAll(table, '.plate .name').map((name) => name.textContent)).to.eql([
      'Bot 1',
      'Bot 2',
      'Bot 3',
    ]);
  });

  it('bots are characters, marked as bots, and none takes a person’s name', async () => {
    const table = await mount(short('domino-qq', 'players="Mei, bot, bot:hard"'));
    expect(findAll(table, '.plate > .unseen').map((name) => name.textContent)).to.eql([
      'Rosa (Bot, medium): 99',
      'Omar (Bot, hard): 99',
    ]);
    await until(() => findAll(table, '.figure > svg').length === 2);
  });
});
