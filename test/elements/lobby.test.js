/** Whatever another player does to your seat or your screen, you are told, and have a way on. */
import { createPlayer, createRoom, joinRoom, signIn } from '../../dist/browser/client.js';
import { RoomClient } from '../../dist/connect/remote/room-client.js';
import { browsersShare } from '../matrix.js';
import { nextTarget } from '../player.js';
import { expectClean } from './axe.js';
import { click, expect, find, fired, fromMenu, press, textOf, until } from './helpers.js';
import { clickOn, friends, hosted, inForm, names, playUntil, server, tableFor } from './room-helpers.js';

const SETTINGS = { clock: 0, hints: false, speed: 'instant' };

/** Somebody at the other end, who can ask for anything. */
async function friendAt(target, name) {
  const friend = new RoomClient(new URL(server), target);
  friends.push(friend);
  await friend.entered;
  if (name) await friend.ask({ type: 'sit', person: { name } });
  return friend;
}

/** A table that has followed Ben's invite, and asks for a name. */
async function invited(options = { players: 4 }) {
  const rules = { options, settings: SETTINGS };
  const ben = await friendAt({ type: 'create', ruleset: 'dominoes', rules, person: { name: 'Ben' } });
  history.replaceState(null, '', `#pipworks-room=${ben.room.code}`);
  const table = await tableFor('domino-table');
  await inForm(table, '.primary');
  return { table, ben };
}

const sitDown = async (table) => {
  await click(await inForm(table, '.primary'));
  await until(() => textOf(table, '.status') === 'You' && !find(table, '.sheet'));
};
const tells = (table, selector, text) => until(() => textOf(table, selector)?.includes(text));
const atStandingTable = (name, options) => ({
  type: 'visit',
  name,
  ruleset: 'dominoes',
  rules: { options, settings: SETTINGS },
});

const CASES = {
  async 'gives another chair to somebody whose own was taken while they typed'() {
    const { table, ben } = await invited();
    await clickOn(table, '[data-name=close]');
    await clickOn(table, '[data-name=seat-2]');
    await inForm(table, '.primary');
    const cy = await friendAt({ type: 'enter', code: ben.room.code });
    await cy.ask({ type: 'sit', seat: 2, person: { name: 'Cy' } });
    await sitDown(table);
    await tells(table, '.notice', 'you have another');
    await until(() => `${ben.room.seats.map((seat) => seat?.name)}` === 'Ben,Ana,Cy,');
  },

  async 'tells a friend who was typing that the game has begun'() {
    const { table, ben } = await invited();
    await until(() => ben.room.arriving === 1);
    await ben.ask({ type: 'start' });
    await tells(table, '.banner', 'you are watching');
    await tells(table, '[aria-live]', 'you are watching');
    expect(find(table, '.sheet')).to.equal(null);
    expect(textOf(table, '[aria-live]')).to.not.match(/onnect/);
  },

  async 'tells the host of a friend who is typing, before the start and after it'() {
    const { table, ben } = await hosted('domino-table');
    await (await friendAt({ type: 'enter', code: ben.code })).ask({ type: 'arrive', isArriving: true });
    await tells(table, '.middle h2', 'Somebody is about to sit down');
    await clickOn(table, '[data-name=start]');
    await tells(table, '.banner', 'A friend came too late');
  },

  async 'tells a player whose seat is swapped or freed, but not of their own doing'() {
    const { table, ben } = await invited();
    await sitDown(table);
    await clickOn(table, '[data-name=seat-3]');
    await until(() => ben.room.seats[3] && names(table)[0].includes('Ben'));
    expect(find(table, '.notice')).to.equal(null);
    await ben.ask({ type: 'sit', seat: 3, person: { name: 'Ben' } });
    await tells(table, '.notice', 'You were moved');
    await ben.ask({ type: 'arrange', seat: 0, to: 'free' });
    await tells(table, '.notice', 'Your seat was freed');
    await clickOn(table, '[data-name=sit]');
    await sitDown(table);
  },

  async 'says when a standing table that its players have left can be cleared'() {
    const room = `left ${Date.now()}`;
    const cy = await friendAt(atStandingTable(room, {}), 'Cy');
    await cy.ask({ type: 'start' });
    cy.close();
    const table = await tableFor('domino-table', `room="${room}"`);
    await tells(
      table,
      '.banner',
      'The players have left. Unless they return, you can clear the table in 30 minutes',
    );
  },

  async 'shows a member of an idle standing table the seats, and the last game on request'() {
    const attributes = `room="idle ${Date.now()}" rounds="1"`;
    const table = await tableFor('domino-table', attributes);
    await clickOn(table, '[data-name=sit]');
    await sitDown(table);
    await clickOn(table, '[data-name=fill]');
    await clickOn(table, '[data-name=start]');
    await playUntil(table, {}, () => fired(table, 'game-end').length);
    table.remove();
    const again = await tableFor('domino-table', attributes);
    await until(() => find(again, '.lobby') && fired(again, 'game-start').length);
    await fromMenu(again, 'The last game');
    await until(() => find(again, '[data-name=result]'));
  },

  async 'keeps a result on show when another starts the next game, and goes back to it'() {
    const { table, ben } = await hosted('domino-table', 'rounds="1" variant="block" speed="fast"');
    await clickOn(table, '[data-name=start]');
    await playUntil(table, ben, () => fired(table, 'game-end').length);
    const starts = fired(table, 'game-start').length;
    await ben.start();
    await tells(table, '.banner', 'The next game has begun');
    await clickOn(table, '[data-name=result]');
    await clickOn(table, '[data-name=review]');
    await tells(table, '.status', 'The start of the game');
    await expectClean(table);
    expect(fired(table, 'game-start').length).to.equal(starts);
    await clickOn(table, '[data-name=to-game]');
    await until(() => fired(table, 'game-start').length > starts && !find(table, '.banner'));
    await fromMenu(table, 'The last game');
    await until(() => find(table, '[data-name=result]'));
    await clickOn(table, '[data-name=to-game]');
    await until(() => !find(table, '[data-name=result]'));
    expect([fired(table, 'game-start').length, fired(table, 'game-end').length]).to.eql([starts + 1, 1]);
  },

  async 'shows a player who comes back to a game over days each sum that they missed'() {
    const options = { variant: 'block', rounds: 9 };
    const ben = await createRoom(server, {
      ruleset: 'dominoes',
      options,
      name: 'Ben',
      pace: 'days',
      clock: 1,
      speed: 'instant',
    });
    friends.push(ben);
    history.replaceState(null, '', `#pipworks-room=${ben.code}`);
    const table = await tableFor('domino-table');
    await sitDown(table);
    table.remove();
    await ben.start();
    const hasChoice = () => ben.view.turn === 0 && ben.view.legalMoves[0].type === 'play';
    while ((await until(hasChoice)) && ben.view.round < 3) await ben.play(ben.view.legalMoves[0]);

    const again = await tableFor('domino-table');
    await tells(again, '.notice', 'A bot played for you');
    for (const round of [1, 2]) {
      await until(
        () => find(again, '.sum') && fired(again, 'game-round-end').length === round && nextTarget(again),
      );
      expect(fired(again, 'game-round-end').at(-1).round).to.equal(round);
      await click(nextTarget(again));
    }
    await until(() => !find(again, '.sum'));
  },

  async 'lets a player sign in at their table, and tells them when the device is removed'() {
    const ana = await createPlayer(server, { name: 'Ana' });
    const room = await createRoom(server, { ruleset: 'dominoes', player: ana, pace: 'days' });
    friends.push(room);
    await room.start();
    history.replaceState(null, '', `#pipworks-room=${room.code}`);
    const table = await tableFor('domino-table');
    await clickOn(table, '[data-name=mine]');
    await click(
      await until(() => find(table, 'pipworks-room-form')?.shadowRoot.querySelector('[name=code]')),
    );
    await press(...(await ana.linkCode()).toLowerCase(), 'Enter');
    await tells(table, '.near', 'You');
    await ana.removeDevice((await ana.devices())[1].id);
    await until(() => find(table, '[data-name=mine]') && !find(table, 'button.held'));
    await tells(table, '.notice', 'This device has been signed out');
  },

  async 'seats another name on the same device without renaming its player'() {
    const { table } = await hosted('domino-table');
    table.remove();
    const other = await createRoom(server, { ruleset: 'dominoes', name: 'Cy' });
    friends.push(other);
    history.replaceState(null, '', `#pipworks-room=${other.code}`);
    await sitDown(await tableFor('domino-table', 'player-name="Di"'));
    await other.start();
    const [{ secret }] = JSON.parse(localStorage[`pipworks-players:${server}/`]);
    const player = await signIn(server, { secret });
    expect([player.name, (await player.games())[0].seats[1].name]).to.eql(['Ana', 'Di']);
  },

  async 'tells a player whose time has run out'() {
    const ben = await createRoom(server, { ruleset: 'dice-cards', name: 'Ben', clock: 1, speed: 'instant' });
    friends.push(ben);
    history.replaceState(null, '', `#pipworks-room=${ben.code}`);
    const table = await tableFor('dice-cards-game');
    await sitDown(table);
    await ben.start();
    await tells(table, '.banner', 'Time ran out');
  },

  async 'tells two players of one name apart from a score'() {
    const ben = await createRoom(server, { ruleset: 'dominoes', name: 'Ana' });
    friends.push(ben, await joinRoom(server, ben.code, { name: 'Ana' }));
    await ben.start();
    history.replaceState(null, '', `#pipworks-room=${ben.code}`);
    const table = await tableFor('domino-table');
    await until(() => /Ana \(1\).*Ana \(2\)/.test(textOf(table, '[part=scoreboard]')));
  },
};

describe('the lobby', () => {
  for (const name of browsersShare(Object.keys(CASES))) it(name, CASES[name]);
});
