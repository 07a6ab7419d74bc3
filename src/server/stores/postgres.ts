import type pg from 'pg';
import { log } from '../log.js';
import { CHANNEL, Notifications } from './notifications.js';
import { loadDriver } from './drivers.js';
import { MIGRATIONS, migrateSchema, SQL } from './schema.js';
import { asStoreError, type Row, type Store } from './store.js';

const WAIT_MS = 4000;

/** Each is one statement, so a process that freezes holds no lock. */
const CREATE = `WITH opened AS (INSERT INTO pipworks_rooms VALUES ($1) ON CONFLICT DO NOTHING RETURNING room)
  INSERT INTO pipworks_entries SELECT room, 0, $2, $3 FROM opened`;
const APPEND = `WITH stored AS (${SQL.append} RETURNING room, idx)
  SELECT pg_notify('${CHANNEL}', json_build_object('type', 'entry', 'room', room, 'index', idx)::text) FROM stored`;

/** Of processes that start together, one migrates and the others wait for it. */
async function migrate(client: pg.Client, migrations: typeof MIGRATIONS): Promise<void> {
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('pipworks_schema'))`);
    const query = async (sql: string): Promise<unknown[]> => (await client.query(sql)).rows;
    await migrateSchema('postgres', { script: query, query }, migrations);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

/** PostgreSQL, for any number of processes. */
export async function openPostgres(connectionString: string, migrations = MIGRATIONS): Promise<Store> {
  const driver = loadDriver<typeof pg>('pg');
  const address = { connectionString, connectionTimeoutMillis: WAIT_MS, application_name: 'pipworks' };
  await migrate(new driver.Client(address), migrations);

  const settings = { ...address, query_timeout: WAIT_MS };
  const pool = new driver.Pool(settings);
  pool.on('error', () => log('database-connection-lost'));
  const query = (sql: string, ...values: unknown[]): Promise<pg.QueryResult> =>
    pool.query(sql, values).catch(asStoreError);
  const count = async (sql: string, ...values: unknown[]): Promise<number> =>
    (await query(sql, ...values)).rowCount!;
  const notifications = new Notifications(() => new driver.Client(settings));

  return {
    bus: {
      publish: (message) => notifications.publish(message),
      listen: (onMessage, onGap) => notifications.listen(onMessage, onGap),
      async lastIndexes(rooms) {
        const { rows } = await query(`${SQL.lastIndexes} WHERE room = ANY($1)`, rooms);
        return new Map(rows.map(({ room, last }) => [room, last]));
      },
    },
    create: async (room, { at, text }) => (await count(CREATE, room, at, text)) > 0,
    append: async (room, { index, at, text }) => (await count(APPEND, room, index, at, text)) > 0,
    read: async (room, from) =>
      (await query(SQL.read, room, from)).rows.map((row): Row => ({ ...row, at: Number(row.at) })),
    deleteBefore: async (room, index) => void (await query(SQL.deleteBefore, room, index)),
    expire: (before) => count(SQL.expire, before),
    countRooms: async () => Number((await query(SQL.countRooms)).rows[0].count),
    check: async () => void (await query(SQL.check)),
    close: async () => void (await Promise.all([notifications.close(), pool.end()])),
  };
}
