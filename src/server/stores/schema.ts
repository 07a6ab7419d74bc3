import { StoreError } from './store.js';

export type Dialect = 'sqlite' | 'postgres';

/** Each step leads to the next version, from an empty database on. A step that has been released is never changed. */
export const MIGRATIONS: readonly ((dialect: Dialect) => string)[] = [
  (dialect) => `
    CREATE TABLE pipworks_rooms (room TEXT PRIMARY KEY);
    CREATE TABLE pipworks_entries (
      room TEXT NOT NULL REFERENCES pipworks_rooms ON DELETE CASCADE,
      idx INTEGER NOT NULL,
      at BIGINT NOT NULL,
      entry TEXT NOT NULL,
      PRIMARY KEY (room, idx)
    ) ${dialect === 'sqlite' ? 'WITHOUT ROWID' : ''};`,
];

/** Brings the schema up to date, within a transaction that the caller holds. `run` returns the rows of a query. */
export async function migrateSchema(
  dialect: Dialect,
  run: { script(sql: string): unknown; query(sql: string): Promise<unknown[]> },
  migrations = MIGRATIONS,
): Promise<void> {
  await run.script('CREATE TABLE IF NOT EXISTS pipworks_schema (version INTEGER PRIMARY KEY)');
  const [{ found }] = (await run.query('SELECT coalesce(max(version), 0) AS found FROM pipworks_schema')) as [
    { found: number },
  ];
  if (found > migrations.length) {
    throw new StoreError(
      `its schema is version ${found}, from a newer pipworks; this one reads ${migrations.length}. Nothing was changed`,
    );
  }
  for (let version = found; version < migrations.length; version++)
    await run.script(`${migrations[version](dialect)} INSERT INTO pipworks_schema VALUES (${version + 1});`);
}

const LAST = (column: string): string =>
  `(SELECT ${column} FROM pipworks_entries e WHERE e.room = r.room ORDER BY idx DESC LIMIT 1)`;

/** Rooms are deleted a few at a time, so that no move waits long. */
const EXPIRED_AT_ONCE = 20;

/** What both databases are asked alike. */
export const SQL = {
  append: `INSERT INTO pipworks_entries (room, idx, at, entry)
    SELECT room, idx + 1, $3, $4 FROM pipworks_entries WHERE room = $1 AND idx = $2 - 1
    ON CONFLICT DO NOTHING`,
  read: 'SELECT idx AS "index", at, entry AS text FROM pipworks_entries WHERE room = $1 AND idx >= $2 ORDER BY idx',
  lastIndexes: `SELECT room, ${LAST('idx')} AS last FROM pipworks_rooms r`,
  deleteBefore: 'DELETE FROM pipworks_entries WHERE room = $1 AND idx < $2',
  expire: `DELETE FROM pipworks_rooms WHERE room IN
    (SELECT room FROM pipworks_rooms r WHERE ${LAST('at')} < $1 LIMIT ${EXPIRED_AT_ONCE})`,
  countRooms: 'SELECT count(*) AS count FROM pipworks_rooms',
  check: 'SELECT version FROM pipworks_schema',
};
