import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ClubBook, newLink, opening } from '../../src/features/tournament/model/club-book.js';
import { createTournament } from '../../src/tournament.js';
import { applyToClub, NEW_CLUB } from '../../src/tournament/club.js';
import { ladderOf } from '../../src/tournament/ladder.js';
import { gamesOfSeason } from '../../src/tournament/rated-games.js';

const ORGANISER = { id: 'o', isOrganiser: true };
const AT = { round: 1, table: 1, sides: [[0], [1]] };

function eveningOf(id = 'one', startedAt = 1000, entrants = ['Ana & Ben', 'Cy & Di']) {
  const cup = createTournament({ format: 'knockout', entrants, pairs: true, target: 200 });
  cup.nextRound();
  return { id, startedAt, cup: cup.save() };
}

const change = (made, evening = 'one') => ({ type: 'change', evening, change: { ...AT, ...made } });
const result = (scores, evening) => change({ type: 'result', scores }, evening);
const run = (...changes) => changes.reduce((club, each) => applyToClub(club, each, ORGANISER), NEW_CLUB);
const tableOf = (club) => club.evenings[0].cup.rounds[0].tables[0];
const skills = (club) => ladderOf(gamesOfSeason(club)).map(({ name, mu }) => [name, Number(mu.toFixed(3))]);

test('two fresh pairs end at 26.964 and 23.036, and a corrected result corrects the ratings', () => {
  const won = [opening(eveningOf()), result([200, 90])];
  assert.deepEqual(skills(run(...won)), [
    ['Ana', 26.964],
    ['Ben', 26.964],
    ['Cy', 23.036],
    ['Di', 23.036],
  ]);
  assert.deepEqual(skills(run(...won, result([90, 200]))), [
    ['Cy', 26.964],
    ['Di', 26.964],
    ['Ana', 23.036],
    ['Ben', 23.036],
  ]);
});

test('a person keeps their rating with another partner and another spelling', () => {
  const second = eveningOf('two', 2000, ['ÁNA and Cy', 'Ben & Di']);
  const ladder = ladderOf(
    gamesOfSeason(run(opening(eveningOf()), result([200, 90]), opening(second), result([200, 0], 'two'))),
  );
  assert.deepEqual(
    ladder.map(({ games, wins }) => [games, wins]),
    [
      [2, 2],
      [2, 1],
      [2, 1],
      [2, 0],
    ],
  );
  assert.deepEqual([ladder[0].name, ladder[3].name], ['Ana', 'Di']);
});

test('a forfeit, a bot’s game, an unrated evening and last season do not count', () => {
  for (const changes of [
    [change({ type: 'forfeit', absent: [1] })],
    [change({ type: 'result', scores: [200, 0], hadBot: true }), result([200, 10])],
    [result([200, 0]), { type: 'rate', evening: 'one', isRated: false }],
    [result([200, 0]), { type: 'season', from: 1001 }],
  ])
    assert.deepEqual(skills(run(opening(eveningOf()), ...changes)), []);
});

test('a report counts once the other side has said the same, from another phone', () => {
  const say = (club, name, scores, { type = 'report', id = name } = {}) =>
    applyToClub(
      club,
      { type: 'report', evening: 'one', report: { type, ...AT, scores } },
      { id, isOrganiser: false, name },
    );
  const reported = say(run(opening(eveningOf())), 'ana', [200, 90]);
  assert.equal(tableOf(say(reported, 'ben', [200, 90])).scores, undefined);
  assert.equal(tableOf(say(reported, 'cy', [200, 90], { id: 'ana' })).scores, undefined);
  assert.deepEqual(tableOf(say(reported, 'cy', [190, 200])).reported.scores, [190, 200]);
  assert.equal(tableOf(say(reported, 'cy', [200, 90], { type: 'dispute' })).reported.isDisputed, true);
  const agreed = say(reported, 'di', [200, 90]);
  assert.deepEqual(tableOf(agreed), { sides: AT.sides, scores: [200, 90] });
  assert.throws(() => say(agreed, 'cy', [0, 200]), { code: 'played' });
  assert.throws(() => say(reported, undefined, [200, 90]), { code: 'not-allowed' });
  assert.throws(() => applyToClub(reported, result([1, 2]), { id: 'ana', name: 'ana' }), {
    code: 'not-allowed',
  });
});

test('a result that waited never lands on others who sit there now', () => {
  const swapped = [opening(eveningOf()), change({ type: 'swap', a: 0, b: 1 })];
  assert.throws(() => run(...swapped, result([200, 0])), { code: 'stale' });
});

test('a file of an evening that is here already loses neither copy, and only one is rated', () => {
  const evening = eveningOf();
  assert.equal(run(opening(evening), opening(evening)).evenings.length, 1);
  const { evenings } = run(opening(evening), result([200, 0]), opening(evening));
  assert.deepEqual(
    evenings.map(({ cup, isUnrated }) => [cup.rounds[0].tables[0].scores, isUnrated]),
    [
      [[200, 0], true],
      [undefined, undefined],
    ],
  );
});

function storageWith(items = new Map()) {
  return { items, get: (key) => items.get(key) ?? null, set: (key, text) => items.set(key, text) };
}

test('two tabs each add to what the other has stored', () => {
  const storage = storageWith();
  const [one, two] = [0, 1].map(() => new ClubBook(storage, 'club'));
  one.change(opening(eveningOf()));
  two.change(result([200, 90]));
  one.change(change({ type: 'rename', entrant: 0, name: 'Al & Bo' }));
  assert.deepEqual(
    [tableOf(two.club).scores, two.club.evenings[0].cup.entrants[0].name],
    [[200, 90], 'Al & Bo'],
  );
});

test('what cannot be read is kept aside, and a browser that will not store loses nothing on the page', () => {
  const storage = storageWith(new Map([['club', '{"version":2}']]));
  const book = new ClubBook(storage, 'club');
  assert.deepEqual([book.club, book.trouble], [NEW_CLUB, 'unread']);
  book.change(opening(eveningOf()));
  assert.ok([...storage.items.values()].includes('{"version":2}'));
  storage.set = () => assert.fail('full');
  book.change(result([200, 90]));
  assert.deepEqual([tableOf(book.club).scores, book.trouble], [[200, 90], 'unstored']);
});

test('a refused result stays to be read, and the organiser’s device gives back what a server has lost', () => {
  const book = new ClubBook(storageWith(), 'club', newLink(new URL('http://127.0.0.1/'), 'CODE', true));
  const evening = eveningOf();
  const news = { you: ORGANISER, claimed: [], season: NEW_CLUB.season, ids: ['one'], evenings: [evening] };
  book.receive({ version: 5, news }, 'o');
  book.change(result([200, 90]));
  book.receive({ version: 5, refused: 'stale' }, 'o', book.link.outbox[0]);
  assert.deepEqual(
    [book.link.outbox, book.link.refused, tableOf(book.club).scores],
    [[], [result([200, 90])], undefined],
  );
  book.receive({ version: 2, news: { ...news, ids: [], evenings: [], isRewound: true } }, 'o');
  assert.deepEqual([book.club.evenings, book.link.outbox.length], [[evening], 1]);
});
