import { StoreError } from './store.js';

export type Dialect = 'sqlite' | 'postgres';

const NEW_ID = { sqlite: 'lower(hex(randomblob(16)))', postgres: 'md5(random()::text || room)' };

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

  // A game's rules, names and moves stay in the log, from `start_idx` on. A room's own is its latest game's, and a lobby has none.
  (dialect) => `
    ALTER TABLE pipworks_rooms ADD COLUMN start_idx INTEGER;
    ALTER TABLE pipworks_rooms ADD COLUMN claimed_as TEXT;
    CREATE TABLE pipworks_games (
      id TEXT PRIMARY KEY,
      room TEXT NOT NULL REFERENCES pipworks_rooms ON DELETE CASCADE,
      start_idx INTEGER NOT NULL,
      started_at BIGINT NOT NULL,
      ended_at BIGINT,
      result TEXT,
      UNIQUE (room, start_idx)
    );
    CREATE TABLE pipworks_seats (
      game TEXT NOT NULL REFERENCES pipworks_games ON DELETE CASCADE,
      seat INTEGER NOT NULL,
      holder TEXT,
      PRIMARY KEY (game, seat)
    );
    CREATE INDEX pipworks_seats_by_holder ON pipworks_seats (holder) WHERE holder IS NOT NULL;
    CREATE TABLE pipworks_unread_games (game TEXT PRIMARY KEY REFERENCES pipworks_games ON DELETE CASCADE);

    INSERT INTO pipworks_games (id, room, start_idx, started_at)
      SELECT ${NEW_ID[dialect]}, room, idx, at FROM pipworks_entries WHERE entry LIKE '{"type":"start"%';
    INSERT INTO pipworks_unread_games SELECT id FROM pipworks_games;
    UPDATE pipworks_rooms SET start_idx = coalesce(
      (SELECT max(start_idx) FROM pipworks_games g WHERE g.room = pipworks_rooms.room),
      (SELECT min(idx) FROM pipworks_entries e WHERE e.room = pipworks_rooms.room AND entry LIKE '{"type":"move"%')
    );
    CREATE INDEX pipworks_lobbies ON pipworks_rooms (room) WHERE start_idx IS NULL;`,
];

const HAS_VERSION = {
  sqlite: "SELECT 1 FROM sqlite_master WHERE name = 'pipworks_schema'",
  postgres: "SELECT 1 WHERE to_regclass('pipworks_schema') IS NOT NULL",
};

/**
 * Brings the schema up to date, within a transaction that the caller holds. One that is up to date is only read, so the
 * server needs no right to create tables. `run.query` returns the rows.
 */
export async function migrateSchema(
  dialect: Dialect,
  run: { script(sql: string): unknown; query(sql: string): Promise<unknown[]> },
  migrations = MIGRATIONS,
): Promise<void> {
  if (!(await run.query(HAS_VERSION[dialect])).length)
    await run.script('CREATE TABLE pipworks_schema (version INTEGER PRIMARY KEY)');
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
