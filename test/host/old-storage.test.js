/** How a stored game is found: by what its attributes come to, and under the names that earlier releases gave it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DailyGame } from '../../src/features/articles/study/daily-game.js';
import { readPageSetup } from '../../src/connect/local/page-setup.js';
import { storageNameOf } from '../../src/connect/local/storage-key.js';
import { GAMES } from '../../src/features/catalogue.js';
import { dominoes, shutTheBox } from '../../src/headless.js';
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

/** Storage that begins with these contents, and lists them as a browser's does. */
function holding(contents, changes) {
  const shared = sharedStorage({ ...contents });
  return { ...shared, openTab: () => ({ ...shared.openTab(), ...changes }) };
}

/** The same game in a later release: two more options, a version and a call. */
function later(ruleset) {
  const options = {
    ...ruleset.options,
    jokers: { type: 'boolean', default: false },
    kitty: { type: 'integer', min: 0, max: 9, default: null },
  };
  if (ruleset === dominoes)
    options.calls = { ...options.calls, values: [...options.calls.values, 'capicua'] };
  const resolve = (given) => {
    const known = {
      ...given,
      ...(given.calls && { calls: given.calls.filter((call) => call !== 'capicua') }),
    };
    const resolved = { ...(ruleset.resolve?.(known) ?? known), kitty: given.kitty ?? 3 };
    const hasCall = given.calls?.some((call) => call === 'all' || call === 'capicua');
    return hasCall ? { ...resolved, calls: [...resolved.calls, 'capicua'] } : resolved;
  };
  return { ...ruleset, options, resolve, rules: ruleset.rules + 1 };
}

const lastRelease = frozenStorage('9b379a4');
const noted = (wanted) => lastRelease.find(({ note }) => note === wanted);
const atNoon = (day) => new Date(`${day}T12:00`).getTime();
const RESUMED = [{ type: 'start', resumed: true }];

/** Those with a position or a challenge are opened in a browser, and those with misread seats below. */
const plain = [
  ...frozenStorage(),
  ...lastRelease.filter(({ note }) => !['moves', 'challenge', 'names', 'array'].includes(note)),
];

test('a stored game is found however its attributes are spelled, and by no other rules or seats', () => {
  const storage = holding({});
  const open = (attributes) => local(dominoes, { storageKey: 'a', ...attributes }, storage).game.save();
  const saved = open({});
  for (const spelling of [
    { variant: 'draw' },
    { players: 'You, bot', calls: 'none' },
    { players: 2, set: 'double-six', handSize: '7', target: 150, lead: 'any', capicua: 0 },
    saved.options,
  ])
    assert.deepEqual(open(spelling), saved);
  assert.deepEqual(open({ teams: true }), open({ teams: 'yes', players: 4 }));
  const all = open({ calls: 'all' });
  assert.deepEqual(open({ calls: all.options.calls }), all);
  const others = [{ variant: 'block' }, { target: 151 }, { players: 'Ana, bot' }, { calls: 'domino' }];
  assert.equal(new Set([saved, all, ...others.map(open)].map(({ seed }) => seed)).size, 6);
});

test('the name of a stored game is part of the save format, and a later release keeps it', () => {
  const nameOf = (ruleset, { seed, script, storageKey, ...options }) =>
    storageNameOf(ruleset.id, readPageSetup(ruleset, { options, seed, script, storageKey }).storageKey);
  assert.deepEqual(
    [
      nameOf(dominoes, { storageKey: 'a' }),
      nameOf(dominoes, { storageKey: 'a', variant: 'block', calls: 'all', players: 'Ana, bot:hard, Cy' }),
      nameOf(shutTheBox, { storageKey: 'a', tiles: 9, seed: 'daily', script: { rolls: [[1, 2]] } }),
    ],
    ['pipworks:a:0b5b58ab3dc184d7', 'pipworks:a:b9de23fe1d644d3b', 'pipworks:a:71f8898ba00d1859'],
  );
  for (const { tag, attributes } of plain) {
    const { ruleset } = GAMES[tag];
    const properties = propertiesOf(ruleset, attributes);
    assert.equal(nameOf(later(ruleset), properties), nameOf(ruleset, properties), JSON.stringify(attributes));
  }
});

for (const [when, change] of [
  ['today', (ruleset) => ruleset],
  ['after options, a version and a call are added', later],
]) {
  test(`every game that a release stored resumes ${when}, and what it wrote stays`, (t) => {
    t.mock.timers.enable({ apis: ['Date'] });
    for (const { tag, attributes, today, storage, save, note } of plain) {
      t.mock.timers.setTime(atNoon(today));
      const ruleset = change(GAMES[tag].ruleset);
      const shared = holding(storage);
      const open = () => local(ruleset, propertiesOf(ruleset, attributes), shared);
      const table = open();
      assert.deepEqual(table.causes('start'), RESUMED, JSON.stringify(attributes));
      assert.deepEqual(releasedPart(table.game.save(), save), { ...save, rules: ruleset.rules });
      table.game.undo();
      const again = open();
      assert.deepEqual(again.game.save(), table.game.save());
      assert.deepEqual({ ...shared.contents, ...storage }, shared.contents);
      if (note === 'preferences') {
        const { preferences } = JSON.parse(Object.values(storage)[0]);
        assert.deepEqual(
          releasedPart(again.ofType('preferences').at(-1).preferences, preferences),
          preferences,
        );
      }
    }
  });
}

test('a release’s game is found though the owner has respelled the attributes since', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: atNoon('2026-12-30') });
  const everything = noted('bare').save.options;
  for (const [note, attributes] of [
    ['bare', { variant: 'draw' }],
    ['bare', everything],
    ['defaults spelled out', {}],
    ['later options', { variant: 'block', capicua: 25 }],
    ['settings', { variant: 'draw' }],
    ['settings', everything],
    ['preferences', { players: 'You, bot, bot', set: 12 }],
    ['rematch', { seed: 'friday', players: 4 }],
    ['second slot', { rounds: 3, tiles: 12 }],
    ['daily', { seed: 'Daily', tiles: 12, players: 1 }],
  ]) {
    const { tag, storage, save } = noted(note);
    const table = local(GAMES[tag].ruleset, { storageKey: 'club', ...attributes }, holding(storage));
    assert.deepEqual(releasedPart(table.game.save(), save), save, note);
  }
});

test('a release’s daily record is carried over, under another spelling too', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: atNoon('2026-12-30') });
  const storage = holding(noted('daily').storage);
  const attributes = { storageKey: 'club', seed: 'daily' };
  const { game } = local(shutTheBox, { ...attributes, tiles: 12 }, storage);
  const page = readPageSetup(shutTheBox, { ...attributes, options: { tiles: 12 } });
  const open = () => new DailyGame(storage.openTab(), shutTheBox, page);
  const daily = open();
  const stored = JSON.parse(Object.entries(storage.contents).find(([key]) => key.endsWith(':days'))[1]);
  assert.deepEqual(daily.record, { days: stored.days, latest: stored.latest, isKept: true });
  while (game.legalMoves().length) game.play(game.legalMoves()[0]);
  daily.follow(game, true);
  assert.deepEqual(
    open().record.days.map(({ day }) => day),
    ['2026-12-28', '2026-12-29', '2026-12-30'],
  );
});

test('no page takes what a release stored for other rules, seats, luck or another key', () => {
  const storage = Object.assign({}, ...['bare', 'all calls', 'script'].map((note) => noted(note).storage));
  const fives = { variant: 'all-fives', calls: 'all' };
  for (const attributes of [
    { variant: 'block' },
    { target: 100 },
    { players: 3 },
    { players: 'Ana, Ben' },
    { seed: 'friday' },
    { seed: 'daily' },
    { storageKey: 'club:b' },
    { ...fives, players: 'Ana, bot' },
    { ...fives, players: 'Ana, Ben' },
    { ...fives, players: 'Ana, bot:hard, Cy' },
  ]) {
    const table = local(dominoes, { storageKey: 'club', ...attributes }, holding(storage));
    assert.equal(table.causes('start')[0].resumed, false, JSON.stringify(attributes));
  }
});

test('a release’s game opens while storage is full, and one that is damaged is reported', () => {
  const { storage, save } = noted('bare');
  const full = holding(storage, { set: () => assert.fail('There is no room.') });
  const table = local(dominoes, { storageKey: 'club' }, full);
  assert.deepEqual([table.game.history(), table.ofType('notice')[0].code], [save.moves, 'storage']);

  const [name] = Object.keys(storage);
  const damaged = holding({ [name]: '{"game":' });
  const held = local(dominoes, { storageKey: 'club' }, damaged);
  assert.match(held.ofType('hold').at(-1).problem.message, /damaged/);
  held.connection.rematch();
  assert.deepEqual(local(dominoes, { storageKey: 'club' }, damaged).game.save(), held.game.save());
  assert.equal(damaged.contents[name], '{"game":');
});

test('a game whose attributes a release read differently is played out, and the next has the page’s seats', async () => {
  const [threeNames, twoNames] = lastRelease.filter(({ note }) => note === 'names');
  for (const { tag, attributes, storage, save } of [
    ...frozenLines('local-storage-misread.jsonl').map((line) => JSON.parse(line)),
    noted('array'),
    { ...threeNames, attributes: { ...threeNames.attributes, players: 'Ana, Salt, Pepper' } },
    { ...twoNames, attributes: { ...twoNames.attributes, players: '"Salt and Pepper", Ana' } },
  ]) {
    const { ruleset } = GAMES[tag];
    const shared = holding(storage);
    const open = (area = shared) => local(ruleset, propertiesOf(ruleset, attributes), area);
    const table = open();
    assert.deepEqual(releasedPart(table.game.save(), save), save);
    table.playFirst();
    const again = open();
    assert.deepEqual(again.game.save(), table.game.save());
    await again.send({ type: 'rematch' });
    assert.deepEqual(again.game.save().seats, open(holding({})).game.save().seats);
    assert.deepEqual(open().game.save(), again.game.save());
    assert.equal(Object.keys(shared.contents).length, 2);
  }
});
