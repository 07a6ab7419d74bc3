import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { messageOf } from '../../engine/errors.js';
import { log } from '../log.js';
import { loadDriver } from './drivers.js';
import { CHANNEL, Notifications } from './notifications.js';
import { MIGRATIONS, migrateSchema } from './schema.js';
import { Store } from './store.js';
import { asStoreError, StoreError } from './store-error.js';
import type { Queries, Tables } from './tables.js';

/** The database gives a statement up before its client does, or the abandoned ones would pile up there. */
const WAIT_MS = { database: 3500, client: 4000 };

const INSUFFICIENT_PRIVILEGE = '42501';
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET)_|^ERR_TLS_CERT_ALTNAME/;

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

/** A connection on which anything has failed is closed, which also rolls its transaction back. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch(asStoreError);
  let failure: unknown;
  const fail = (error: unknown): never => {
    failure = error;
    return asStoreError(error);
  };
  return {
    query: (async (text: string, values: unknown[]) =>
      failure
        ? fail(failure)
        : client.query(text, values).catch(fail)) as unknown as PostgresPoolClient['query'],
    release: () => client.release(!!failure),
  };
}

function connect(driver: typeof pg, settings: pg.PoolConfig): Queries {
  const types = new driver.TypeOverrides();
  types.setTypeParser(driver.types.builtins.INT8, Number);
  const pool = new driver.Pool({ ...settings, types });
  pool.on('error', () => log('database-connection-lost'));
  // One that is lost while it is lent fails its next query.
  pool.on('connect', (client) => client.on('error', () => undefined));
  const lending: PostgresPool = { connect: () => borrow(pool), end: () => pool.end() };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: lending }) });
}

/** Of processes that start together, one migrates and the others wait for it, however long that takes. */
async function migrate(db: Queries, migrations: typeof MIGRATIONS): Promise<void> {
  try {
    await db.transaction().execute(async (each) => {
      await sql`select pg_advisory_xact_lock(hashtext('pipworks_schema'))`.execute(each);
      await migrateSchema(each, 'postgres', migrations);
    });
  } finally {
    await db.destroy();
  }
}

/** PostgreSQL, for any number of processes. */
export async function openPostgres(connectionString: string, migrations = MIGRATIONS): Promise<Store> {
  const driver = loadDriver<typeof pg>('pg');
  const address = { connectionString, connectionTimeoutMillis: WAIT_MS.client, application_name: 'pipworks' };
  await migrate(connect(driver, address), migrations).catch(withAdvice);

  const settings = { ...address, query_timeout: WAIT_MS.client };
  const db = connect(driver, {
    ...settings,
    // As parameters of the connection, a pooler would refuse these. The second frees the locks of a process that freezes.
    onConnect: (client) =>
      client.query(`SET statement_timeout = ${WAIT_MS.database};
        SET idle_in_transaction_session_timeout = ${WAIT_MS.database}`),
  });
  const notifications = new Notifications(() => new driver.Client(settings));

  return new Store({
    bus: {
      publish: (message) => notifications.publish(message),
      listen: (onMessage, onGap) => notifications.listen(onMessage, onGap),
      publishing: (text) => sql`pg_notify(${sql.lit(CHANNEL)}, ${text})`,
    },
    read: db,
    write: (work, { isOneStatement } = {}) => (isOneStatement ? work(db) : db.transaction().execute(work)),
    close: async () => void (await Promise.all([notifications.close(), db.destroy()])),
  });
}
