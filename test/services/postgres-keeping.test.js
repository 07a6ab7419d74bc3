/** What PostgreSQL keeps, and what its operator may get wrong. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findOnPath } from '../../scripts/browsers.mjs';
import { openPostgres } from '../../dist/server/stores/postgres.js';
import { playOut, serverFor, started, startServer, until } from '../server/helpers.js';
import { testKeeping } from '../server/keeping.js';
import { testStanding } from '../server/standing.js';
import { startPostgres } from './postgres.js';

const postgres = await startPostgres();
after(() => postgres.remove());

testKeeping(postgres, openPostgres);
testStanding(postgres);

test('a statement that the server has given up on does not stay in a slow database', async (t) => {
  const database = await postgres.create();
  const server = await serverFor(t, { database });
  const [ana] = await started(server, 'shut-the-box', 1);
  const other = await postgres.connect(database, t);
  await other.query('BEGIN; LOCK pipworks_entries IN EXCLUSIVE MODE');
  const request = ana.moveOf();
  assert.equal(await ana.outcome(request), 'unavailable');
  const waiting =
    "SELECT FROM pg_stat_activity WHERE application_name = 'pipworks' AND wait_event_type = 'Lock'";
  await until(async () => !(await postgres.query(database, waiting)).length);
  await other.query('ROLLBACK');
  assert.equal(await ana.outcome(request), 'ok');
  ana.close();
});

test('a role that may not create tables is told who can, and runs a server once they are there', async (t) => {
  const database = await postgres.create();
  await postgres.query(database, 'CREATE ROLE club LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const asClub = database.replace('pipworks@', 'club@');
  await assert.rejects(startServer({ database: asClub }), /permission denied.*by their owner/);
  await (await openPostgres(database)).close();
  await postgres.query(
    database,
    'GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO club',
  );
  const [ana] = await started(await serverFor(t, { database: asClub }), 'dominoes', 1, { rounds: 1 });
  await playOut([ana]);
  assert.equal(ana.view.phase, 'over');
  ana.close();
});

test('a private certificate is refused with what to write, and each of those ways works', async () => {
  const certificate = join(postgres.folder, 'data/server.crt');
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost
    -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout data/server.key -out data/server.crt`;
  postgres.run(findOnPath('openssl'), ...request.split(/\s+/));
  const database = await postgres.create();
  await postgres.query(database, 'ALTER SYSTEM SET ssl = on');
  postgres.stop('fast');
  postgres.start();
  await assert.rejects(
    startServer({ database: `${database}?sslmode=require` }),
    /self.signed certificate.*sslrootcert=.*sslmode=no-verify/,
  );
  for (const way of [`sslmode=require&sslrootcert=${certificate}`, 'sslmode=no-verify'])
    assert.equal(await (await startServer({ database: `${database}?${way}` })).stop(), 0);
});
