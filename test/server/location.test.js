import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import pg from 'pg';
import { readLocation } from '../../dist/server/stores/location.js';
import { newFile } from './helpers.js';

const ADDRESS = 'postgres://ana:hunter2@db.example:5433/club';

/** What the driver makes of it. A client connects only when it is told to. */
function settingsOf(given) {
  const { user, password, host, port, database } = new pg.Client(readLocation(given).address);
  return [user, password, host, port, database];
}

test('a PostgreSQL address is read however it was pasted', () => {
  for (const given of [
    ADDRESS,
    ` ${ADDRESS}\r\n`,
    `"${ADDRESS}"`,
    ` ' ${ADDRESS} ' `,
    `“${ADDRESS}”`,
    `DATABASE_URL=${ADDRESS}`,
    `export DATABASE_URL="${ADDRESS}"`,
    `psql '${ADDRESS}'`,
    ADDRESS.replace('postgres', 'PostgreSQL'),
    ADDRESS.replace('postgres', 'postgresql+psycopg2'),
    'jdbc:postgresql://db.example:5433/club?user=ana&password=hunter2',
  ])
    assert.deepEqual(settingsOf(given), ['ana', 'hunter2', 'db.example', 5433, 'club'], given);
});

test('a password is kept as it is', () => {
  for (const [given, password] of [
    ['postgres://ana:a@b c@db/club', 'a@b c'],
    ['postgres://ana:a%2Fb@db/club', 'a/b'],
    ['postgres://ana:password=1@db/club', 'password=1'],
    ["postgres://db/club?user=ana@db&password=a@b'", "a@b'"],
    ['postgres://ana:hunter2@/club?host=/run/postgresql', 'hunter2'],
  ])
    assert.equal(settingsOf(given)[1], password);
});

test('a file is given to SQLite as a plain path', () => {
  for (const [given, path = given] of [
    ['rooms.db'],
    ['my rooms/100%.db'],
    ['/srv/pipworks@club/a=b.db'],
    ['./host=db'],
    [' "rooms.db" ', 'rooms.db'],
    ['file:a.db', 'a.db'],
    ['file:../a%20b.db', '../a b.db'],
    ['file:///srv/a.db', '/srv/a.db'],
  ])
    assert.deepEqual(readLocation(given), { type: 'file', path: resolve(path) });
  for (const given of [':memory:', 'file::memory:']) assert.equal(readLocation(given).path, ':memory:');
  const spaced = `${newFile()} `;
  writeFileSync(spaced, '');
  assert.equal(readLocation(spaced).path, spaced);
});

test('anything else is told what to write, and is not repeated', () => {
  for (const [given, advice = /postgres:..USER:PASSWORD@HOST/] of [
    ['host=db user=club password=hunter2'],
    ['"dbname=hunter"'],
    ['Host=db;Username=club;Password=hunter2'],
    ['/run/postgresql password=hunter2'],
    ['ana:hunter2@db/club'],
    ['//ana:hunter2@db/club'],
    ['postgres:/ana:hunter2@db/club'],
    [`PG_URL=${ADDRESS}`],
    ['jdbc:mysql://db/club?password=hunter2'],
    ['mysql://ana:hunter2@db/club', /a mysql:.. address/],
    ['sqlite:hunter.db', /path such as/],
    ['postgres://ana:hunter/2@db/club', /%2F/],
    ['postgres://ana:a@hunter#2@db/club', /%23/],
    ['postgres://ana:a@hunter?2@db/club', /%3F/],
    ['postgres://db/club&password=hunter2', /out of place/],
    ['postgres://db/club?user=ana;password=hunter2', /out of place/],
    ['postgres://db;password=hunter2', /out of place/],
    ['file:a.db?key=hunter2', /path alone/],
    ['file://ana:hunter2@db/a.db', /path alone/],
    [' "" ', /blank/],
  ])
    assert.throws(
      () => readLocation(given),
      ({ name, message }) => name === 'StoreError' && advice.test(message) && !message.includes('hunter'),
      given,
    );
});
