import { createPlayer, createRoom, joinRoom, signIn } from '../../dist/browser/client.js';
import '../../dist/browser/pipworks-home.js';
import { nextTarget } from '../player.js';
import { expectClean } from './axe.js';
import {
  click,
  expect,
  find,
  findAll,
  fired,
  mount,
  openResult,
  openReview,
  press,
  short,
  textOf,
  until,
} from './helpers.js';
import { clickOn, friends, server } from './room-helpers.js';

const homeWith = async (attributes = '') => {
  const home = await mount(
    `<div style="width: 320px"><pipworks-home ${attributes}></pipworks-home></div>`,
    'pipworks-home',
  );
  await until(() => find(home, '.listing'));
  return home;
};
const enter = async (home, selector) => {
  (await until(() => find(home, selector))).focus();
  await press('Enter');
};
const expectFits = (home) => expect(find(home, '.frame').scrollWidth).to.be.at.most(320);

function playOut({ game }) {
  while (game.legalMoves().length) game.play(game.legalMoves()[0]);
}

describe('<pipworks-home>', () => {
  it('keeps the games of a table with storage-key, and nothing of a bare one', async () => {
    const bare = await mount(short('shut-the-box'));
    playOut(bare);
    const stored = await mount(short('domino-table', 'storage-key="club" players="Zed, bot:easy"'));
    playOut(stored);
    const [ofBare, ofStored] = [bare, stored].map((table) => fired(table, 'game-end')[0]);
    expect(Object.values(localStorage).join()).to.include(ofStored.id).and.not.include(ofBare.id);
    stored.newGame();
    while (!stored.game.view().history.some(({ seat }) => !seat))
      stored.game.play(stored.game.legalMoves()[0]);
    const { hand } = stored.game.view(0);
    stored.remove();

    const home = await homeWith('theme="paper"');
    await until(() => find(home, '.result'));
    expect(findAll(home, '.card .hand > *').map((tile) => tile.getAttribute('tile'))).to.eql(hand);
    await expectClean(home);
    await clickOn(home, '[data-name=record]');
    await until(() => textOf(home, '.record')?.includes('Easy bots'));
    expect(textOf(home, '.result .scores')).to.match(
      new RegExp(`^You ${ofStored.scores[0]} Rosa.* ${ofStored.scores[1]}$`),
    );
    expectFits(home);
    await clickOn(home, '.result');
    const table = await until(() => find(home, 'domino-table'));
    await openResult(table);
    await openReview(table);
    const accuracy = textOf(table, '.accuracy b');
    await clickOn(home, '[data-name=back]');
    expect(await until(() => textOf(home, '.accuracy b'))).to.equal(accuracy);
    expect(await until(() => textOf(home, '.weakness strong'))).to.equal('The fives');
    expectFits(home);
    await expectClean(home);
    await clickOn(home, '[data-name=lesson]');
    await until(
      () => find(home, 'domino-table') && /^The fives/.test(textOf(find(home, 'domino-table'), '.told')),
    );
  });

  it('signs in by keys, lists whose turn it is, and opens the game in its place', async () => {
    const [ana, ben] = await Promise.all(
      ['Ana', '<b>Ben Hieronymus Wolfeschlegelsteinhausen'].map((name) => createPlayer(server, { name })),
    );
    const room = await createRoom(server, { ruleset: 'shut-the-box', player: ana, pace: 'days' });
    friends.push(room, await joinRoom(server, room.code, { player: ben }));
    await room.start();
    const home = await homeWith(`server="${server}" lang="de"`);
    expect(localStorage.length).to.equal(0);
    await enter(home, '[data-name=player]');
    (await until(() => find(home, '[name=link]'))).focus();
    await press('b', 'Enter');
    await until(() => textOf(home, '.problem')?.includes('Der Code ist falsch'));
    await press('Backspace', ...(await ana.linkCode()).toLowerCase(), 'Enter');
    await until(() => textOf(home, '.card.yours')?.includes('<b>Ben'));
    expect([textOf(home, '.card .status'), document.title]).to.eql(['noch 3 Tage', '']);
    expectFits(home);
    await expectClean(home);

    await enter(home, '[data-name=player]');
    await enter(home, '[data-name=link]');
    await enter(home, '[data-name=recovery]');
    const key = await until(() => find(home, '.qr') && find(home, '.key')?.value);
    expectFits(home);
    await expectClean(home);
    for (const code of [key, textOf(home, '.link .code')])
      expect((await signIn(server, { code })).id).to.equal(ana.id);

    await enter(home, '[data-name=games]');
    await enter(home, '.card.yours');
    const table = await until(() => find(home, 'shut-the-box'));
    await click(await until(() => find(table, '[data-name=room]') && nextTarget(table)));
    await until(() => room.view.history.length);
    await enter(home, '[data-name=back]');
    await until(() => find(home, '.listing'));
    expect(location.hash).to.equal('');
  });

  it('keeps a wrong code as it was typed, and says what is wrong with an attribute', async () => {
    const home = await homeWith(`server="${server}"`);
    await clickOn(home, '[name=code]');
    await press('b', 'c', 'Enter');
    await until(() => textOf(home, '.join .problem')?.includes('no such room'));
    expect(find(home, '[name=code]').value).to.equal('bc');
    const wrong = await homeWith('server="my server"');
    expect([fired(wrong, 'game-error')[0].attribute, textOf(wrong, '.problem').slice(0, 18)]).to.eql([
      'server',
      'Cannot use server=',
    ]);
  });
});
