import type pg from 'pg';
import { messageOf } from '../../engine/errors.js';
import { log } from '../log.js';
import { loadDriver } from './drivers.js';
import { CHANNEL, Notifications } from './notifications.js';
import { MIGRATIONS, migrateSchema } from './schema.js';
import { lastOf, SqlStore, type Statement, type Write } from './sql-store.js';
import { asStoreError, StoreError, type Store } from './store.js';

/** The database gives a statement up before its client does, or the abandoned ones would pile up there. */
const WAIT_MS = { database: 3500, client: 4000 };

const INSUFFICIENT_PRIVILEGE = '42501';
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET)_|^ERR_TLS_CERT_ALTNAME/;

/** One statement, so that a process that freezes holds no lock. */
function asOneStatement({ first, rest = [], entry }: Write): Statement {
  const [sql, ...values] = first;
  const parts = [`first AS (${sql} RETURNING 1)`];
  for (const [text, ...more] of rest) {
    const renumbered = text.replace(/\$(\d+)/g, (_, number) => `$${values.length + Number(number)}`);
    parts.push(`next_${parts.length} AS (${renumbered} AND EXISTS (SELECT FROM first))`);
    values.push(...more);
  }
  if (entry) values.push(JSON.stringify({ type: 'entry', ...entry }));
  const notice = entry ? `pg_notify('${CHANNEL}', $${values.length})` : '';
  return [`WITH ${parts.join(', ')} SELECT ${notice} FROM first`, ...values];
}

function withAdvice(error: unknown): never {
  const { code = '' } = error as { code?: string };
  if (code === INSUFFICIENT_PRIVILEGE)
    throw new StoreError(
      `${messageOf(error)}. Its tables have to be made or upgraded by their owner: start once as that role, and ` +
        'then grant this one SELECT, INSERT, UPDATE and DELETE on all the tables whose names begin with pipworks_',
    );
  if (UNTRUSTED_CERTIFICATE.test(code))
    throw new StoreError(
      `${messageOf(error)}. Its certificate is checked, even with sslmode=require. To trust it, add ` +
        'sslrootcert=/path/to/ca.pem to the address; to encrypt with no check, write sslmode=no-verify',
    );
  throw error;
}

/** Of processes that start together, one migrates and the others wait for it. */
async function migrate(client: pg.Client, migrations: typeof MIGRATIONS): Promise<void> {
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('pipworks_schema'))`);
    const query = async (sql: string): Promise<unknown[]> => (await client.query(sql)).rows;
    await migrateSchema('postgres', { script: query, query }, migrations);
    // A role that was given its rights before an upgrade has none on the tables that came with it.
    await client.query('SELECT FROM pipworks_games, pipworks_seats, pipworks_unread_games LIMIT 0; COMMIT');
  } finally {
    await client.end();
  }
}

/** PostgreSQL, for any number of processes. */
export async function openPostgres(connectionString: string, migrations = MIGRATIONS): Promise<Store> {
  const driver = loadDriver<typeof pg>('pg');
  const address = { connectionString, connectionTimeoutMillis: WAIT_MS.client, application_name: 'pipworks' };
  await migrate(new driver.Client(address), migrations).catch(withAdvice);

  const settings = { ...address, query_timeout: WAIT_MS.client };
  const pool = new driver.Pool({
    ...settings,
    // As a parameter of the connection, a pooler would refuse it.
    onConnect: (client) => client.query(`SET statement_timeout = ${WAIT_MS.database}`),
  });
  pool.on('error', () => log('database-connection-lost'));
  const query = (sql: string, ...values: unknown[]): Promise<pg.QueryResult> =>
    pool.query(sql, values).catch(asStoreError);
  const notifications = new Notifications(() => new driver.Client(settings));

  return new SqlStore({
    bus: {
      publish: (message) => notifications.publish(message),
      listen: (onMessage, onGap) => notifications.listen(onMessage, onGap),
      async lastIndexes(rooms) {
        const sql = `SELECT room, ${lastOf('idx')} AS last FROM pipworks_rooms r WHERE room = ANY($1)`;
        return new Map((await query(sql, rooms)).rows.map(({ room, last }) => [room, last]));
      },
    },
    read: async (...statement) => (await query(...statement)).rows,
    write: async (write) => (await query(...asOneStatement(write))).rowCount!,
    close: async () => void (await Promise.all([notifications.close(), pool.end()])),
  });
}
