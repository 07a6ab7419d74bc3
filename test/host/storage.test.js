import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyOf, randomAt } from '../../src/engine/random.js';
import { diceCards, dominoes } from '../../src/headless.js';
import { local, sharedStorage } from './helpers.js';

test('a daily game gives way to the next day’s, in a tab that is still open too', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-01T12:00') });
  const storage = sharedStorage();
  const open = () => local(diceCards, { storageKey: 'k', seed: 'daily' }, storage);
  const yesterday = open();
  yesterday.playFirst();
  t.mock.timers.setTime(Date.parse('2030-01-02T12:00'));
  const today = open();
  yesterday.playFirst();
  storage.deliver();
  for (const { game } of [today, yesterday, open()])
    assert.deepEqual([game.seed, game.history()], ['daily:2030-01-02', []]);
});

function twoTabs(ruleset, attributes) {
  const storage = sharedStorage();
  const open = () => local(ruleset, { storageKey: 'k', seed: 'tabs', ...attributes }, storage);
  return { storage, open, tabs: [open(), open()] };
}

test('two tabs whose bots race, and whose writes arrive late, never go back', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = randomAt(keyOf('race'), seed);
    const { storage, open, tabs } = twoTabs(dominoes, { players: 'bot, bot, bot', rounds: 2, seed });
    while (tabs.some(({ clock }) => !clock.isIdle)) {
      const { clock } = tabs[random.below(2)];
      for (let steps = random.below(9); steps > 0; steps--) await clock.step();
      storage.deliver(random.below(3));
    }
    storage.deliver();
    const saved = open().game.save();
    for (const tab of tabs) {
      assert.deepEqual(
        [tab.causes('start').length, tab.ofType('notice'), tab.update.view.phase],
        [1, [], 'over'],
      );
      assert.deepEqual(
        tab.causes('move').map(({ move }) => move),
        saved.moves,
      );
    }
  }
});

test('an undo and a new game win over a late write of the moves before them', async () => {
  for (const change of [(tab) => tab.game.goTo(1), (tab) => tab.send({ type: 'rematch' })]) {
    const { storage, open, tabs } = twoTabs(diceCards, { players: 'Ana, Ben' });
    const [ours, late] = tabs;
    for (let made = 0; made < 3; made++) ours.playFirst();
    await change(ours);
    const wanted = ours.game.save();
    late.playFirst();
    storage.deliver();
    for (const tab of [ours, late, open()]) assert.deepEqual(tab.game.save(), wanted);
  }
});

test('tabs that make different moves at once end up with the same game', () => {
  const { storage, open, tabs } = twoTabs(diceCards, { players: 'Ana, Ben', script: { rolls: [[3, 4, 6]] } });
  tabs[0].playFirst();
  storage.deliver();
  tabs[0].game.play({ type: 'take', card: '7C' });
  tabs[1].game.play({ type: 'take', card: '9C' });
  storage.deliver();
  for (const tab of [...tabs, open()]) assert.equal(tab.game.history()[1].card, '9C');
});

test('a table that slept through another’s moves catches up, and does not write over them', async () => {
  const shared = sharedStorage();
  const area = shared.openTab();
  const unheard = { openTab: () => area };
  const [awake, asleep] = [1, 2].map(() =>
    local(diceCards, { storageKey: 'k', players: 'Ana, Ben' }, unheard),
  );
  for (let made = 0; made < 5; made++) awake.playFirst();
  await asleep.send({ type: 'rematch' });
  assert.deepEqual(asleep.game.save(), awake.game.save());
  assert.deepEqual(asleep.ofType('notice'), [{ type: 'notice', code: 'elsewhere' }]);
});

test('a preference reaches the other tab without disturbing its game', async () => {
  const { storage, tabs } = twoTabs(diceCards);
  await tabs[0].send({ type: 'prefer', preferences: { muted: true } });
  storage.deliver();
  assert.deepEqual(
    [tabs[1].ofType('preferences').at(-1).preferences.muted, tabs[1].causes('start').length],
    [true, 1],
  );
});

test('a tab of the first release, which writes no revision, is still followed', () => {
  const { storage, tabs } = twoTabs(diceCards);
  tabs[0].playFirst();
  storage.deliver();
  const [[key, text]] = Object.entries(storage.contents);
  storage
    .openTab()
    .set(
      key,
      JSON.stringify({ game: { ...JSON.parse(text).game, seed: 'new', moves: [] }, preferences: {} }),
    );
  storage.deliver();
  for (const { game } of tabs) assert.equal(game.seed, 'new');
});

test('a save that is spoiled in mid-game is left alone, and both tabs go on in the next slot', async () => {
  const { storage, tabs } = twoTabs(diceCards);
  const [key] = Object.keys(storage.contents);
  for (let times = 0; times < 3; times++) await tabs[1].send({ type: 'rematch' });
  storage.deliver();
  storage.openTab().set(key, '{"game":');
  storage.deliver();
  assert.match(tabs[1].ofType('hold').at(-1).problem.message, /damaged/);
  await tabs[0].send({ type: 'rematch' });
  tabs[0].playFirst();
  storage.deliver();
  assert.deepEqual([storage.contents[key], tabs[1].ofType('hold').at(-1)], ['{"game":', { type: 'hold' }]);
  assert.deepEqual(tabs[1].game.save(), tabs[0].game.save());
});
