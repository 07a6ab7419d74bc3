import { createRoom, joinRoom } from '../../dist/browser/client.js';
import { RoomClient } from '../../dist/connect/remote/room-client.js';
import { nextTarget } from '../player.js';
import { expectClean } from './axe.js';
import {
  choose,
  click,
  deal,
  expect,
  find,
  findAll,
  fired,
  fromMenu,
  labelled,
  mount,
  openResult,
  press,
  textOf,
  until,
  openReview,
} from './helpers.js';
import { clickOn, friends, hosted, inForm, names, playUntil, server, tableFor } from './room-helpers.js';

describe('a room', () => {
  it('is opened, arranged and started by keys, and axe finds nothing on the way', async () => {
    const table = await tableFor('domino-table', 'teams');
    const enter = async (element) => {
      element.focus();
      await press('Enter');
    };
    await enter(await until(() => find(table, '[data-name=friends]')));
    const name = await inForm(table, '[name=name]');
    expect(name.value).to.equal('Ana');
    await expectClean(table);
    await enter(name);
    await until(() => find(table, '.lobby') && table.shadowRoot.activeElement?.dataset.name === 'invite');
    await expectClean(table);

    await enter(find(table, '[data-name=seat-2]'));
    await until(() => find(table, '.item'));
    await expectClean(table);
    await enter(labelled(table, 'Bot, hard'));
    await until(() => names(table)[1] === 'Seat 3, Rosa, Bot, your partner');
    expect(table.shadowRoot.activeElement.dataset.name).to.equal('seat-2');
    await enter(find(table, '[data-name=rules]'));
    await choose(await inForm(table, '[name=clock]'), '120');
    await expectClean(table);
    await enter(await inForm(table, '.primary'));
    await until(() => textOf(table, '.rules').includes('120 s a move'));
    await enter(find(table, '[data-name=fill]'));
    await enter(await until(() => find(table, '[data-name=start]')));

    await until(() => find(table, '.clock.own'));
    expect(fired(table, 'game-start').at(-1).seats).to.eql([
      { name: 'Ana' },
      { bot: 'medium' },
      { bot: 'hard' },
      { bot: 'medium' },
    ]);
    expect([find(table, '[title=Undo]'), find(table, '[title=Hint]')]).to.eql([null, null]);
    await enter(find(table, '[data-name=room]'));
    await until(() => find(table, '.phrases'));
    await expectClean(table);
    await enter(labelled(table, 'Good luck!'));
    await until(() => textOf(table, '[aria-live]').includes('Ana: Good luck!') && find(table, '.speech'));
  });

  it('offers a bot for a player who is away, hints where they are allowed, and a review at the end', async () => {
    const { table, ben } = await hosted('shut-the-box', 'hints rounds="1"');
    await clickOn(table, '[data-name=start]');
    await playUntil(table, ben, () => find(table, '.flap:enabled'));
    await clickOn(table, '[title=Hint]');
    await until(() => find(table, '[part=hint] li'));
    ben.close();
    await playUntil(table, {}, () => find(table, '[data-name=cover]') || fired(table, 'game-end').length);
    // A box that is shut at once ends the game before Ben's turn.
    if (!fired(table, 'game-end').length) {
      expect(textOf(table, '.banner p')).to.equal('Ben is away');
      await expectClean(table);
      await clickOn(table, '[data-name=cover]');
    }
    await until(() => fired(table, 'game-end').length);
    await openResult(table);
    expect([find(table, '.seed'), labelled(table, 'Replay this deal')]).to.eql([null, undefined]);
    await openReview(table);
    expect(textOf(table, '.status')).to.equal('The start of the game.');
  });

  it('keeps the page’s own game while the table is away, and takes no save meanwhile', async () => {
    const saved = (await mount('<domino-table seed="kept" players="Ana, Bo"></domino-table>')).save();
    const { table, ben } = await hosted('domino-table', 'seed="kept" players="Ana, Bo"');
    expect([table.game, table.save(), table.load(saved)]).to.eql([undefined, undefined, false]);
    expect(fired(table, 'game-error')[0].code).to.equal('conflict');
    await clickOn(table, '.notice .tool');
    await fromMenu(table, 'Leave the room');
    await until(() => table.game);
    expect([table.save(), location.hash]).to.eql([saved, '']);
    const next = await joinRoom(server, ben.code, { name: 'Cy' });
    friends.push(next);
    expect(next.seat).to.equal(0);
  });

  it('keeps the rules that are being set while a friend pulls up a chair, and four seats for partners', async () => {
    const { table, ben } = await hosted('domino-table');
    await clickOn(table, '[data-name=rules]');
    await choose(await inForm(table, '[name=clock]'), '30');
    const third = new RoomClient(new URL(server), { type: 'enter', code: ben.code });
    friends.push(third);
    await third.ask({ type: 'sit', seat: 2, person: { name: 'Cy' } });
    await until(() => names(table).length === 2);
    await click(await inForm(table, '.primary'));
    await until(() => textOf(table, '.rules').includes('30 s a move'));

    await clickOn(table, '[data-name=rules]');
    const form = (await inForm(table, '.fields')).getRootNode();
    await click([...form.querySelectorAll('label')].find((label) => label.textContent.includes('Partners')));
    await click(await inForm(table, '.primary'));
    await clickOn(table, '[data-name=seat-3]');
    await until(() => labelled(table, 'Bot, easy'));
    expect(labelled(table, 'Remove seat 4')).to.equal(undefined);
  });

  it('is on offer until the player makes a move, which a pass made for them is not', async () => {
    const hands = deal('0-1 5-2 2-2', '6-6 6-5 3-3');
    const table = await tableFor('domino-table', `variant="block" lead="highest-double" ${hands}`);
    const played = () => fired(table, 'game-move').map(({ move }) => move.type);
    await until(() => played().length === 3 && nextTarget(table));
    expect(played()).to.eql(['play', 'pass', 'play']);
    expect(!!find(table, '[data-name=friends]')).to.equal(true);
    await click(nextTarget(table));
    await until(() => !find(table, '[data-name=friends]'));
  });

  it('plays a Caribbean variant by the page’s house rules, and itemises the hand', async () => {
    const { table, ben } = await hosted('domino-table', 'variant="puerto-rican" hand-bonus="40" rounds="1"');
    await clickOn(table, '[data-name=fill]');
    await clickOn(table, '[data-name=start]');
    await playUntil(table, ben, () => find(table, '[data-name=result]') && ben.view.phase === 'over');
    expect(ben.view.options).to.deep.include({ players: 4, capicua: 100, handBonus: [40] });
    const isTie = !ben.view.awards.length;
    expect(textOf(table, '.sum')).to.match(isTie ? /tied: nobody scores/ : /40 ?Hand bonus/);
  });

  it('keeps a Mexican Train plan through a reload, and has nothing to skip', async () => {
    const { table, ben } = await hosted('mexican-train', 'players="3"');
    await clickOn(table, '[data-name=fill]');
    await clickOn(table, '[data-name=start]');
    await clickOn(table, '.plan-label');
    const { tile } = find(table, '.rest .held').dataset;
    await clickOn(table, '.rest .held');
    await until(() => find(table, '.planned .held'));
    table.remove();
    const again = await tableFor('mexican-train');
    expect((await until(() => find(again, '.planned .held'))).dataset.tile).to.equal(tile);
    expect(JSON.stringify(ben.view)).to.not.include(`"${tile}"`);
    await clickOn(again, '[data-name=menu]');
    await until(() => labelled(again, 'Score sheet'));
    expect(again.shadowRoot.textContent).to.not.match(/skip/i);
  });

  it('keeps the rack’s order through a reload', async () => {
    const order = (table) => findAll(table, '.held').map(({ dataset }) => dataset.tile);
    const { table } = await hosted('domino-table', 'players="3"');
    await clickOn(table, '[data-name=fill]');
    await clickOn(table, '[data-name=start]');
    const first = await until(() => find(table, 'button.held'));
    first.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true, bubbles: true }));
    const arranged = await until(() => order(table)[1] === first.dataset.tile && order(table));
    table.remove();
    const again = await tableFor('domino-table');
    await until(() => find(again, 'button.held'));
    expect(order(again)).to.eql(arranged);
  });

  it('shows a latecomer the game and no hand', async () => {
    const ben = await createRoom(server, { ruleset: 'forty-two', name: 'Ben' });
    friends.push(ben);
    await ben.start();
    history.replaceState(null, '', `#pipworks-room=${ben.code}`);
    const table = await tableFor('domino-42');
    await until(() => textOf(table, '.banner')?.includes('you are watching'));
    expect([fired(table, 'game-start').length, nextTarget(table), localStorage.length]).to.eql([
      1,
      undefined,
      0,
    ]);
    await expectClean(table);
  });

  it('seats whoever opens a standing table, and pulls up a chair for a third', async () => {
    const room = `club ${Date.now()}`;
    const tables = [];
    for (const name of ['Ana', 'Bo', 'Cy']) {
      localStorage.clear();
      const table = await tableFor('domino-table', `room="${room}" player-name="${name}"`);
      await clickOn(table, '[data-name=sit]');
      await click(await inForm(table, '.primary'));
      await until(() => textOf(table, '.status') === 'You');
      tables.push(table);
    }
    await until(() => names(tables[0]).join('; ') === 'Seat 2, Bo; Seat 3, Cy');
  });

  it('says what is wrong with a code, a server or a room, and the game goes on', async () => {
    const table = await tableFor('domino-table');
    await clickOn(table, '[data-name=friends]');
    await click(await inForm(table, '[name=code]'));
    await press('b', 'Enter');
    expect((await inForm(table, '.refusal')).textContent).to.include('no such room');
    for (const [attributes, attribute] of [
      ['server="my server"', 'server'],
      ['room="friday"', 'room'],
    ]) {
      const wrong = await mount(`<domino-table ${attributes}></domino-table>`);
      await until(() => textOf(wrong, '.notice')?.includes(`Cannot use ${attribute}=`) && wrong.game);
      expect(fired(wrong, 'game-error').map((error) => error.attribute)).to.eql([attribute]);
    }
  });
});
