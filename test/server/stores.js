import { readFileSync } from 'node:fs';
import Database from 'libsql';
import { newFile, startServer } from './helpers.js';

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

/** A room's games, oldest first, each with its result and with who had its seats. */
export async function gamesOf(kind, database, code) {
  const games = await kind.query(
    database,
    `SELECT * FROM pipworks_games WHERE room = '${code}' ORDER BY start_idx`,
  );
  const seats = await kind.query(database, 'SELECT * FROM pipworks_seats ORDER BY seat');
  return games.map(({ id, started_at, ended_at, result }) => ({
    id,
    startedAt: Number(started_at),
    endedAt: ended_at && Number(ended_at),
    result: JSON.parse(result),
    holders: seats.filter(({ game }) => game === id).map(({ holder }) => holder),
  }));
}

/** As many processes as may share a database, for the length of a test. */
export async function serversOn(kind, t, given) {
  const database = given?.database ?? (await kind.create());
  const servers = await Promise.all(
    Array.from({ length: kind.processes }, () => startServer({ ...given, database })),
  );
  t.after(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
  return { database, servers };
}

export const schema1 = (name) =>
  readFileSync(new URL(`../fixtures/schema-1/${name}`, import.meta.url), 'utf8');
