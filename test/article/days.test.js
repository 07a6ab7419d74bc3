import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DailyGame } from '../../src/features/articles/study/daily-game.js';
import { DailyRecordStore } from '../../src/features/articles/study/daily-record-store.js';
import { readPageSetup } from '../../src/connect/local/page-setup.js';
import { streaksIn } from '../../src/table/view/panels/daily.js';
import { createGame, restoreGame, shutTheBox } from '../../src/headless.js';

const NAME = 'pipworks:club:84a77f06bf32';
const outcome = (score) => ({
  scores: [score, 20],
  winners: [Number(score < 20)],
  roundScores: [[score, 20]],
});

function storage() {
  const items = new Map();
  return { items, get: (key) => items.get(key) ?? null, set: (key, text) => items.set(key, text) };
}

test('only a day’s first game counts, in any tab, and a missed day ends a streak', () => {
  const area = storage();
  const [one, other] = [0, 1].map(() => new DailyRecordStore(area, NAME));
  for (const [day, score] of [
    ['2026-02-27', 30],
    ['2026-02-28', 5],
    ['2026-03-01', 25],
    ['2026-03-03', 40],
  ]) {
    one.add(day, outcome(score), 0);
    other.add(day, outcome(99), 0);
  }
  const { record } = new DailyRecordStore(area, NAME);
  assert.deepEqual(
    record.days.map(({ score, won }) => `${score} ${won}`),
    ['30 true', '5 false', '25 true', '40 true'],
  );
  assert.deepEqual([streaksIn(record), record.latest, other.record], [[1, 2, 3, 1], outcome(40), record]);
});

test('a record in format 1 opens whole', () => {
  const area = storage();
  const text =
    '{"format":1,"days":[{"day":"2026-12-29","score":30,"won":true}],"latest":{"scores":[30,20],"winners":[0],"roundScores":[[30,20]]}}';
  area.set('pipworks:club:84a77f06bf32:days', text);
  assert.deepEqual(new DailyRecordStore(area, NAME).record, {
    days: [{ day: '2026-12-29', score: 30, won: true }],
    latest: outcome(30),
    isKept: true,
  });
});

test('a record that is damaged or newer is left as it is, and the day can still be shared', () => {
  for (const text of ['{"format":2}', '{"format":1,"days":[null],"latest":{}}', '{"for']) {
    const area = storage();
    new DailyRecordStore(area, NAME).add('2026-01-01', outcome(1), 0);
    const [name] = area.items.keys();
    area.set(name, text);
    const days = new DailyRecordStore(area, NAME);
    days.add('2026-01-02', outcome(30), 0);
    assert.deepEqual([area.get(name), days.record.latest, days.record.isKept], [text, outcome(30), false]);
  }
});

/** Puts the player in a time zone, and returns a way to set their clock. */
function livingIn(t, zone) {
  const { TZ } = process.env;
  process.env.TZ = zone;
  t.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  t.mock.timers.enable({ apis: ['Date'] });
  return (time) => t.mock.timers.setTime(Date.parse(`2031-05-${time}`));
}

/** A daily table as it is opened now, with a new game on it. */
function openDaily(area) {
  const page = readPageSetup(shutTheBox, { options: {}, seed: 'daily', storageKey: 'club' });
  const daily = new DailyGame(area, shutTheBox, page);
  const table = {
    daily,
    show(game, mayCount = true) {
      table.game = game;
      game.subscribe(() => daily.follow(game, mayCount));
      daily.follow(game, mayCount);
    },
    deal: (seed = page.seed, options = {}) => table.show(createGame(shutTheBox, options, { seed })),
    play(most = Infinity) {
      const { game } = table;
      for (let made = 0; made < most && game.legalMoves().length; made++) game.play(game.legalMoves()[0]);
      return table;
    },
  };
  table.deal();
  return table;
}

test('the day is the player’s own date', (t) => {
  const setClock = livingIn(t, 'America/Los_Angeles');
  const area = storage();
  for (const time of ['12T15:00', '13T17:00']) {
    setClock(time);
    openDaily(area).play();
  }
  const { record } = openDaily(area).daily;
  assert.deepEqual(
    [record.days.map(({ day }) => day), streaksIn(record)],
    [
      ['2031-05-12', '2031-05-13'],
      [1, 2],
    ],
  );
});

for (const [zone, expected] of [
  ['Pacific/Auckland', [1, 2, 1]],
  ['America/Los_Angeles', [1, 1, 1]],
]) {
  test(`in ${zone}, a run of UTC dates goes on if its last may have been yesterday, and only that once`, (t) => {
    livingIn(t, zone)('13T09:00');
    const area = storage();
    const days = [{ day: '2031-05-11', score: 30, won: true }];
    area.set(`${NAME}:days`, JSON.stringify({ format: 1, days, latest: outcome(30) }));
    for (const day of ['2031-05-13', '2031-05-15']) new DailyRecordStore(area, NAME).add(day, outcome(5), 0);
    assert.deepEqual(streaksIn(new DailyRecordStore(area, NAME).record), expected);
  });
}

test('no move of the game that counts can be taken back, by undo, an earlier save or a second start', (t) => {
  livingIn(t, 'UTC')('12T12:00');
  const area = storage();
  const table = openDaily(area);
  const earlier = table.play(1).game.save();
  const reached = table.play(1).game.save();
  assert.deepEqual([table.game.undo(), table.daily.counts, table.daily.isAway], [false, true, false]);

  table.show(restoreGame(shutTheBox, earlier));
  assert.deepEqual([table.game.undo(), table.daily.counts, table.daily.isAway], [true, false, true]);
  table.play();
  const { daily } = openDaily(area).play();
  assert.deepEqual([daily.record, daily.saved], [undefined, reached]);

  table.show(restoreGame(shutTheBox, daily.saved));
  assert.equal(table.play().daily.record.days.length, 1);
  assert.equal(table.game.floor, 0, 'the whole game can be reviewed');
});

test('other rules, a challenge and a deal of next week do not count, and leave today’s game in reach', (t) => {
  livingIn(t, 'UTC')('12T12:00');
  const table = openDaily(storage());
  const saved = table.play(1).game.save();
  for (const start of [
    () => table.deal('daily:2031-05-12', { tiles: 9 }),
    () => table.deal('daily:2031-05-19'),
    () => table.show(createGame(shutTheBox, {}, { seed: 'daily:2031-05-13' }), false),
  ]) {
    start();
    const { daily } = table.play();
    assert.deepEqual([daily.record, daily.isAway, daily.saved], [undefined, true, saved]);
  }
});

test('a game that was begun before midnight counts for its own day, while today’s waits', (t) => {
  const setClock = livingIn(t, 'Asia/Jakarta');
  setClock('12T23:59');
  const table = openDaily(storage()).play(1);
  assert.deepEqual([table.daily.isAway, table.daily.isWaiting], [false, false]);
  setClock('13T00:01');
  const { daily } = table.play();
  assert.deepEqual(
    [daily.isAway, daily.isWaiting, daily.saved, daily.record.days[0].day],
    [true, true, undefined, '2031-05-12'],
  );
});
