import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCode } from '../../src/connect/remote/address.js';
import { challengedTable } from '../../src/features/articles/challenged-table.js';
import { challengeLink, readChallenge } from '../../src/page/challenge-link.js';
import { pageLink } from '../../src/page/page-link.js';
import { invitedTo, linkTo, showInAddress } from '../../src/features/rooms/session/invite-link.js';
import { dominoes } from '../../src/headless.js';

const PAGE = 'https://club.example/games';
const CODE = 'BCD2345FGH';

function visit(href) {
  globalThis.location = new URL(href);
  globalThis.history = { replaceState: (_, __, to) => (globalThis.location = new URL(to)) };
}

/** Tables with these properties, as far as a link looks at them. */
function tablesOf(...properties) {
  const root = { querySelectorAll: () => tables };
  const table = { localName: 'domino-table', id: '', getRootNode: () => root, hasAttribute: () => false };
  const tables = properties.map((each) => ({ ...table, ...each }));
  return tables;
}

/** The ways in which mail and social sites add to a link. */
const tracked = (link) => [
  link,
  `${link}&fbclid=IwAR0-x_y`,
  `${link}?utm_source=mail&utm_medium=a%20b`,
  `${link}&amp;new_tracker=1`,
  link.replace('#', '?utm_source=mail#'),
  `${link}).`,
];

test('an invite keeps the page’s route, stays after the #, and passes on no tracking and no other link', () => {
  const invite = `pipworks-room=${CODE}`;
  for (const [from, to] of [
    ['', `#${invite}`],
    ['?id=7&fbclid=x&utm_source=y', `?id=7#${invite}`],
    ['?utm_source=y&id=a+b%20c', `?id=a+b%20c#${invite}`],
    ['#/play', `#/play?${invite}`],
    ['#!/play/2', `#!/play/2?${invite}`],
    ['#/play?tab=2&gclid=x', `#/play?tab=2&${invite}`],
    ['#/play#rules', `#/play?${invite}#rules`],
    ['#tab=2', `#tab=2&${invite}`],
    ['#/play?pipworks-room=OLD&tab=2', `#/play?tab=2&${invite}`],
    ['#pipworks-deal=x&beat=6&game=domino-table', `#${invite}`],
    ['#pipworks-room', `#${invite}`],
  ]) {
    visit(PAGE + from);
    const link = linkTo(new URL('https://rooms.example'), CODE);
    assert.equal(link, PAGE + to);
    for (const href of tracked(link)) {
      visit(href);
      assert.deepEqual([invitedTo(), readCode(href)], [CODE, CODE], href);
    }
  }
  assert.equal(pageLink(`${PAGE}?fbclid=x#/play?pipworks-deal=x`), `${PAGE}#/play`);
});

test('the address shows an invite, and gives it up, without touching the route', () => {
  for (const [from, code, to] of [
    ['?utm_source=a', CODE, `?utm_source=a#pipworks-room=${CODE}`],
    [`#pipworks-room=${CODE}`, undefined, ''],
    ['#/play', CODE, '#/play'],
    [`#/play?pipworks-room=${CODE}`, undefined, '#/play'],
  ]) {
    visit(PAGE + from);
    showInAddress(code);
    assert.equal(location.href, PAGE + to);
  }
});

test('an invite that is cut short leads to a code that is refused, and a bare one asks for a room', () => {
  const read = (hash) => (visit(PAGE + hash), invitedTo());
  for (const hash of ['#pipworks-ro', '#pipworks-room=', '#/play?pipworks-room=BCD'])
    assert.ok(read(hash) && read(hash).length !== CODE.length, hash);
  assert.deepEqual(['#pipworks-room', '#pipworks-room&fbclid=x', '#pipworks-rooms', '#/play'].map(read), [
    '',
    '',
    undefined,
    undefined,
  ]);
});

const CHALLENGE = { seed: 'Freitag ☀ & co?', beat: 12, rules: { variant: 'block' } };

test('a challenge survives tracking and a route’s own parameters, and every cut shows', () => {
  const [table] = tablesOf({});
  for (const route of ['', '#/play', '#/play?game=chess&variant=bergen&id=7']) {
    visit(PAGE + route);
    const link = challengeLink(dominoes, table, CHALLENGE);
    assert.ok(link.startsWith(PAGE + (route || '#')));
    for (const href of tracked(link)) {
      const { seed, beat, rules } = readChallenge(href);
      assert.deepEqual({ seed, beat, rules }, CHALLENGE);
    }
    for (let end = link.indexOf('pipworks-d') + 'pipworks-d'.length; end < link.length; end++)
      assert.equal(readChallenge(link.slice(0, end)), 'damaged', link.slice(0, end));
  }
});

test('a challenge finds its table after the page has changed, or finds none', () => {
  const [block, fives] = [{ variant: 'block' }, { variant: 'all-fives' }];
  const titled = { ...block, heading: 'Ours' };
  for (const [before, from, after, to] of [
    [[block], 0, [fives, block], 1],
    [
      [block],
      0,
      [
        { ...block, mode: 'replay' },
        { ...block, target: 100 },
      ],
      1,
    ],
    [[titled], 0, [block, titled], 1],
    [[titled], 0, [fives, { ...block, heading: 'Renamed' }], 1],
    [[block, block], 1, [fives, block, block], 2],
    [[{ id: 'it' }], 0, [{}, { ...fives, id: 'it' }], 1],
    [[block], 0, [fives], 0],
    [[block], 0, [fives, {}], -1],
    [[fives, block], 1, [fives], -1],
  ]) {
    visit(PAGE);
    const link = readChallenge(challengeLink(dominoes, tablesOf(...before)[from], CHALLENGE));
    const tables = tablesOf(...after);
    assert.equal(tables.indexOf(challengedTable(dominoes, tables[0], link, true)), to, JSON.stringify(after));
  }
});

test('a challenge that 9b379a4 made is read, and finds its table by its rules before its place', () => {
  const old = `${PAGE}#pipworks-deal=daily%3A2026-12-30&beat=6&game=domino-table&table=2&variant=block`;
  for (const href of tracked(old).slice(0, -1)) {
    const link = readChallenge(href);
    assert.deepEqual([link.seed, link.beat, link.rules.variant], ['daily:2026-12-30', 6, 'block']);
    for (const [after, to] of [
      [[{}, {}, { variant: 'block' }], 2],
      [[{ variant: 'block' }, { variant: 'block' }], 1],
      [[{}, {}], 1],
    ]) {
      const tables = tablesOf(...after);
      assert.equal(tables.indexOf(challengedTable(dominoes, tables[0], link, true)), to);
    }
  }
  assert.equal(readChallenge(old.slice(0, old.indexOf('&game'))), 'damaged');
});
