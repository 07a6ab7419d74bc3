import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../src/elements/catalogue.js';
import { keyOf, randomAt } from '../../src/engine/random.js';
import { diceCards, dominoes } from '../../src/headless.js';
import { frozenLines, frozenStorage, releasedPart } from '../frozen.js';
import { local, sharedStorage } from './helpers.js';

/** The rule attributes of a frozen tag, as its properties. */
function propertiesOf(ruleset, attributes) {
  const named = Object.entries(attributes).map(([name, value]) => [
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    value,
  ]);
  return Object.fromEntries(
    named.filter(([name]) => name in ruleset.options || /seed|script|storageKey/.test(name)),
  );
}

/** The same game in a later release: one more option, version and call. */
function later(ruleset) {
  const options = { ...ruleset.options, jokers: { type: 'boolean', default: false } };
  if (ruleset !== dominoes) return { ...ruleset, options, rules: ruleset.rules + 1 };
  options.calls = { ...options.calls, values: [...options.calls.values, 'capicua'] };
  const resolve = (given) => {
    const resolved = dominoes.resolve(given);
    return given.calls.includes('all') ? { ...resolved, calls: [...resolved.calls, 'capicua'] } : resolved;
  };
  return { ...ruleset, options, resolve, rules: ruleset.rules + 1 };
}

for (const [when, change] of [
  ['today', (ruleset) => ruleset],
  ['after an option, a version and a call are added', later],
]) {
  test(`every game that 4b44f06 stored resumes ${when}`, (t) => {
    t.mock.timers.enable({ apis: ['Date'] });
    for (const { tag, attributes, today, storage, save, note } of frozenStorage()) {
      t.mock.timers.setTime(Date.parse(today));
      const ruleset = change(GAMES[tag].ruleset);
      const shared = sharedStorage({ ...storage });
      const table = local(ruleset, propertiesOf(ruleset, attributes), shared);
      assert.deepEqual(table.causes('start'), [{ type: 'start', resumed: true }], JSON.stringify(attributes));
      assert.deepEqual(releasedPart(table.game.save(), save), { ...save, rules: ruleset.rules });
      if (note === 'preferences') {
        assert.deepEqual(table.ofType('preferences').at(-1).preferences, {
          speed: 'slow',
          muted: true,
          untimed: false,
        });
      }
      table.game.undo();
      assert.deepEqual(Object.keys(shared.contents), Object.keys(storage));
      const again = local(ruleset, propertiesOf(ruleset, attributes), shared);
      assert.deepEqual(again.game.save(), table.game.save());
    }
  });
}

test('a game that 4b44f06 stored for attributes that it misread is played out, and the next is as the page means', async () => {
  for (const line of frozenLines('local-storage-misread.jsonl')) {
    const { tag, attributes, storage, save } = JSON.parse(line);
    const { ruleset } = GAMES[tag];
    const shared = sharedStorage({ ...storage });
    const open = (area = shared) => local(ruleset, propertiesOf(ruleset, attributes), area);
    const table = open();
    assert.deepEqual(releasedPart(table.game.save(), save), save);
    table.playFirst();
    const again = open();
    assert.deepEqual(again.game.save(), table.game.save());
    await again.send({ type: 'rematch' });
    assert.deepEqual(again.game.save().seats, open(sharedStorage()).game.save().seats);
    assert.deepEqual(open().game.save(), again.game.save());
    assert.equal(Object.keys(shared.contents).length, 2);
  }
});

test('a daily game gives way to the next day’s, in a tab that is still open too', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-01') });
  const storage = sharedStorage();
  const open = () => local(diceCards, { storageKey: 'k', seed: 'daily' }, storage);
  const yesterday = open();
  yesterday.playFirst();
  t.mock.timers.setTime(Date.parse('2030-01-02'));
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
