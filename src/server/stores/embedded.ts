import { chmodSync, closeSync, openSync, realpathSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import type Libsql from 'libsql';
import { Batches } from './batches.js';
import { loadDriver } from './drivers.js';
import { MIGRATIONS, migrateSchema } from './schema.js';
import { Store } from './store.js';
import { asStoreError, StoreError } from './store-error.js';
import type { Queries, Tables } from './tables.js';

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

/** libsql as Kysely takes it. Statements are kept, as preparing one takes longer than running it. */
function forKysely(database: Libsql.Database): SqliteDatabase {
  const prepared = new Map<string, Libsql.Statement>();
  const use = <Result>(sql: string, work: (statement: Libsql.Statement) => Result): Result => {
    try {
      if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql));
      return work(prepared.get(sql)!);
    } catch (error) {
      // A statement that has failed is not reset.
      prepared.clear();
      return asStoreError(error);
    }
  };
  /**
   * A transaction that takes its lock only at the first write can fail there, though nobody writes any more. This one is not
   * prepared: a statement that has found the file busy stays under way until it is collected, and no commit gets past it.
   */
  const begin = (): Libsql.RunResult => {
    try {
      database.exec('begin immediate');
    } catch (error) {
      asStoreError(error);
    }
    return { changes: 0, lastInsertRowid: 0 };
  };
  return {
    get inTransaction() {
      return database.inTransaction;
    },
    prepare: (sql) => ({
      reader: sql.startsWith('select'),
      all: (values) => use(sql, (statement) => statement.all(values)),
      run: (values) => (sql === 'begin' ? begin() : use(sql, (statement) => statement.run(values))),
      iterate: (values) => use(sql, (statement) => statement.iterate(values)),
    }),
    close: () => database.close(),
  };
}

/** SQLite's own waiting would stop the whole process. */
async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const end = performance.now() + BUSY_MS.most; ; await sleep(BUSY_MS.step)) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (performance.now() > end) throw new StoreError('Another program is writing to the database');
    }
  }
}

/** SQLite in one file, for one process. */
export async function openEmbedded(given: string, migrations = MIGRATIONS): Promise<Store> {
  const Database = loadDriver<typeof Libsql>('libsql');
  const isFile = given !== ':memory:';
  const path = isFile ? privateFile(given) : given;
  const holder = isFile ? lock(Database, path) : undefined;
  let database: Libsql.Database;
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: async () => forKysely(database) }),
  });
  const transact = <Result>(work: (db: Queries) => Promise<Result>): Promise<Result> =>
    whenFree(() => db.transaction().execute(work));
  try {
    database = new Database(path);
    // With `secure_delete`, a forgotten name does not stay in the file's free space.
    database.exec(`PRAGMA busy_timeout = ${BUSY_MS.most}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
      PRAGMA wal_autocheckpoint = 4000; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA busy_timeout = 0`);
    await transact((each) => migrateSchema(each, 'sqlite', migrations));
  } catch (error) {
    holder?.exec('ROLLBACK');
    throw error;
  }

  const batches = new Batches((works: ((db: Queries) => Promise<unknown>)[]) =>
    transact(async (each) => {
      const results = [];
      for (const work of works) results.push(await work(each));
      return results;
    }),
  );

  return new Store({
    read: db,
    write: (work, { room } = {}) =>
      room ? (batches.add(room, work) as ReturnType<typeof work>) : transact(work),
    async close() {
      // Whatever has the connection finishes first.
      await db.connection().execute(async () => {
        try {
          database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        } catch {
          // On a full disk the moves stay in the write-ahead log, where the next start finds them.
        }
      });
      await db.destroy();
      holder?.exec('ROLLBACK');
      holder?.close();
    },
  });
}
