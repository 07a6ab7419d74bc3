import { executeServerCommand } from '@web/test-runner-commands';
import { joinRoom } from '../../dist/browser/client.js';
import { nextTarget } from '../player.js';
import { click, expect, find, findAll, mount, until } from './helpers.js';

export const server = await executeServerCommand('rooms');
export const friends = [];

afterEach(() => {
  history.replaceState(null, '', location.href.split('#')[0]);
  for (const friend of friends.splice(0)) friend.close();
});

export const tableFor = (tag, attributes = '') =>
  mount(
    `<div style="width: 360px"><${tag} ${attributes} server="${server}" speed="instant" player-name="Ana"></${tag}></div>`,
  );
export const inForm = (table, selector) =>
  until(() =>
    find(table, 'pipworks-room-form')
      ?.shadowRoot.querySelector('.portrait, select')
      ?.getRootNode()
      .querySelector(selector),
  );
export const clickOn = async (table, selector) => click(await until(() => find(table, selector)));
export const names = (table) => findAll(table, '.spot').map((spot) => spot.getAttribute('aria-label'));
export const codeOf = (table) => find(table, '.link input').value.split('=').at(-1);

export async function hosted(tag, attributes) {
  const table = await tableFor(tag, attributes);
  await clickOn(table, '[data-name=friends]');
  await click(await inForm(table, '.primary'));
  await until(() => find(table, '.lobby') && !find(table, '.sheet'));
  const ben = await joinRoom(server, codeOf(table), { name: 'Ben' });
  friends.push(ben);
  await until(() => names(table).join().includes('Ben'));
  return { table, ben };
}

export async function playUntil(table, ben, isThere) {
  const bensMove = () => ben.view?.legalMoves[0];
  const target = () => !table.isUpdatePending && !find(table, '[data-name=result]') && nextTarget(table);
  for (;;) {
    await until(() => isThere() || bensMove() || target());
    if (isThere()) return;
    if (bensMove()) await ben.play(bensMove()).catch(({ code }) => expect(code).to.equal('stale'));
    else if (target()) await click(target());
  }
}
