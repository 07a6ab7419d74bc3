import Database from 'libsql';
import { newFile } from './helpers.js';

/** A kind of store, as the tests need it: a new database, a way to ask it directly, and how many processes may share it. */
export const EMBEDDED = {
  processes: 1,
  create: async () => newFile(),
  async query(file, sql) {
    const database = new Database(file);
    try {
      database.exec('PRAGMA busy_timeout = 5000');
      return /^SELECT/.test(sql) ? database.prepare(sql).all() : database.exec(sql);
    } finally {
      database.close();
    }
  },
};

/** A room's log, with each entry's index. */
export async function logOf(kind, database, code) {
  const rows = await kind.query(
    database,
    `SELECT idx, entry FROM pipworks_entries WHERE room = '${code}' ORDER BY idx`,
  );
  return rows.map(({ idx, entry }) => ({ index: idx, ...JSON.parse(entry) }));
}
