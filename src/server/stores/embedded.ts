import { chmodSync, closeSync, openSync, realpathSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type Libsql from 'libsql';
import { Batches } from './batches.js';
import { loadDriver } from './drivers.js';
import { MIGRATIONS, migrateSchema } from './schema.js';
import { SqlStore, type Statement, type Write } from './sql-store.js';
import { asStoreError, StoreError, type Store } from './store.js';

/** How long a write waits for another program's, and how often it looks. */
const BUSY_MS = { most: 4000, step: 20 };

/** Every hand follows from what is in it. A file that was copied here may be readable by all; a group is left as it is. */
function privateFile(given: string): string {
  closeSync(openSync(given, 'a', 0o600));
  const path = realpathSync(given);
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isFile() && found.mode & 0o007 && found.uid === process.getuid?.()) chmodSync(file, 0o600);
  }
  return path;
}

/** The system lets go of this lock when the process ends, however it ends. The database itself stays open to a backup. */
function lock(Database: typeof Libsql, path: string): Libsql.Database {
  const holder = new Database(privateFile(`${path}-lock`));
  try {
    holder.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    if (!isBusy(error)) throw error;
    throw new StoreError('another server is using it. A file serves one process; for more, use PostgreSQL');
  }
  return holder;
}

function isBusy(error: unknown): boolean {
  return !!(error as { code?: string }).code?.startsWith('SQLITE_BUSY');
}

async function open(
  Database: typeof Libsql,
  path: string,
  migrations: typeof MIGRATIONS,
): Promise<Libsql.Database> {
  const database = new Database(path);
  database.exec(`PRAGMA busy_timeout = ${BUSY_MS.most}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA wal_autocheckpoint = 4000; PRAGMA foreign_keys = ON; BEGIN IMMEDIATE`);
  try {
    const run = {
      script: (sql: string) => database.exec(sql),
      query: async (sql: string) => database.prepare(sql).all(),
    };
    await migrateSchema('sqlite', run, migrations);
    // SQLite's own waiting would stop the whole process.
    database.exec('COMMIT; PRAGMA busy_timeout = 0');
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
  return database;
}

/** SQLite in one file, for one process. */
export async function openEmbedded(given: string, migrations = MIGRATIONS): Promise<Store> {
  const Database = loadDriver<typeof Libsql>('libsql');
  const isFile = given !== ':memory:';
  const path = isFile ? privateFile(given) : given;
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
    for (const end = performance.now() + BUSY_MS.most; ; await sleep(BUSY_MS.step)) {
      try {
        return work();
      } catch (error) {
        // A statement that has failed is not reset.
        prepared.clear();
        if (!isBusy(error)) return asStoreError(error);
        if (performance.now() > end) throw new StoreError('Another program is writing to the database');
      }
    }
  };
  const change = ([sql, ...values]: Statement): number => statement(sql).run(values).changes;
  const changeAll = ({ first, rest = [] }: Write): number => {
    const changed = change(first);
    if (changed) rest.forEach(change);
    return changed;
  };
  // libsql's own `transaction` rolls back what a full disk has rolled back already, and throws that failure instead.
  const commit = (writes: Write[]): number[] => {
    database.exec('BEGIN IMMEDIATE');
    try {
      const changed = writes.map(changeAll);
      database.exec('COMMIT');
      return changed;
    } finally {
      if (database.inTransaction) database.exec('ROLLBACK');
    }
  };
  const batches = new Batches((writes: Write[]) => attempt(() => commit(writes)));

  return new SqlStore({
    read: <Found>(...[sql, ...values]: Statement) => attempt(() => statement(sql).all(values) as Found[]),
    write: (write) =>
      write.entry ? batches.add(write.entry.room, write) : attempt(() => commit([write])[0]),
    close: () =>
      attempt(() => {
        try {
          database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        } catch {
          // On a full disk the moves stay in the write-ahead log, where the next start finds them.
        }
        database.close();
        holder?.exec('ROLLBACK');
        holder?.close();
      }),
  });
}
