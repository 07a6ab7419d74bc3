import { closeSync, openSync } from 'node:fs';
import type Libsql from 'libsql';
import { Batches } from './batches.js';
import { loadDriver } from './drivers.js';
import { MIGRATIONS, migrateSchema, SQL } from './schema.js';
import { asStoreError, StoreError, type Row, type Store } from './store.js';

type RoomRow = Row & { room: string };

/** The system lets go of this lock when the process ends, however it ends. The database itself stays open to a backup. */
function lock(Database: typeof Libsql, path: string): Libsql.Database {
  const holder = new Database(`${path}-lock`);
  try {
    holder.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch {
    throw new StoreError('another server is using it. A file serves one process; for more, use PostgreSQL');
  }
  return holder;
}

async function open(
  Database: typeof Libsql,
  path: string,
  migrations: typeof MIGRATIONS,
): Promise<Libsql.Database> {
  const database = new Database(path);
  database.exec(`PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA wal_autocheckpoint = 4000; PRAGMA foreign_keys = ON; BEGIN IMMEDIATE`);
  try {
    const run = {
      script: (sql: string) => database.exec(sql),
      query: async (sql: string) => database.prepare(sql).all(),
    };
    await migrateSchema('sqlite', run, migrations);
    database.exec('COMMIT');
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
  return database;
}

/** SQLite in one file, for one process. Only text and numbers are bound: libsql aborts on a boolean. */
export async function openEmbedded(path: string, migrations = MIGRATIONS): Promise<Store> {
  const Database = loadDriver<typeof Libsql>('libsql');
  const isFile = path !== ':memory:';
  // Every hand follows from what is in it.
  if (isFile) closeSync(openSync(path, 'a', 0o600));
  const holder = isFile ? lock(Database, path) : undefined;
  const database = await open(Database, path, migrations).catch((error) => {
    holder?.exec('ROLLBACK');
    throw error;
  });

  const prepared = new Map<string, Libsql.Statement>();
  const statement = (sql: string): Libsql.Statement => {
    if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql.replaceAll('$', '?')));
    return prepared.get(sql)!;
  };
  const attempt = async <Result>(work: () => Result): Promise<Result> => {
    try {
      return work();
    } catch (error) {
      // A statement that has failed is not reset.
      prepared.clear();
      return asStoreError(error);
    }
  };
  const change = (sql: string, ...values: (string | number)[]): number => statement(sql).run(values).changes;
  const create = database.transaction((room: string, { at, text }: Row): boolean => {
    const isNew = change('INSERT INTO pipworks_rooms VALUES ($1) ON CONFLICT DO NOTHING', room) > 0;
    if (isNew) change('INSERT INTO pipworks_entries VALUES ($1, 0, $2, $3)', room, at, text);
    return isNew;
  });
  const appendAll = database.transaction((rows: RoomRow[]) =>
    rows.map(({ room, index, at, text }) => change(SQL.append, room, index, at, text) > 0),
  );
  const batches = new Batches((rows: RoomRow[]) => attempt(() => appendAll(rows)));

  return {
    create: (room, first) => attempt(() => create(room, first)),
    append: (room, row) => batches.add(room, { room, ...row }),
    read: (room, from) => attempt(() => statement(SQL.read).all([room, from]) as Row[]),
    deleteBefore: (room, index) => attempt(() => void change(SQL.deleteBefore, room, index)),
    expire: (before) => attempt(() => statement(SQL.expire).run([before]).changes),
    countRooms: () => attempt(() => (statement(SQL.countRooms).all() as [{ count: number }])[0].count),
    check: () => attempt(() => void statement(SQL.check).all()),
    close: () =>
      attempt(() => {
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        database.close();
        holder?.exec('ROLLBACK');
        holder?.close();
      }),
  };
}
