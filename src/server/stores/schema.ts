import { sql, type ColumnDefinitionBuilder, type Kysely, type SchemaModule } from 'kysely';
import { StoreError } from './store-error.js';
import type { Queries, Tables } from './tables.js';

export type Dialect = 'sqlite' | 'postgres';

/** A step works on the tables as they were then, so today's types are no guide to it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Migration = (db: Kysely<any>, dialect: Dialect) => Promise<void>;

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.primaryKey();
const needed: Column = (column) => column.notNull();
const unique: Column = (column) => column.unique();
const partOf =
  (owner: string): Column =>
  (column) =>
    column.notNull().references(`pipworks_${owner}`).onDelete('cascade');

async function inOrder(...steps: { execute(): Promise<unknown> }[]): Promise<void> {
  for (const step of steps) await step.execute();
}

/** Rows that are read together lie together. */
const IN_KEY_ORDER = { sqlite: sql`without rowid`, postgres: sql`` };

const logs: Migration = ({ schema }, dialect) =>
  inOrder(
    schema.createTable('pipworks_rooms').addColumn('room', 'text', key),
    schema
      .createTable('pipworks_entries')
      .addColumn('room', 'text', partOf('rooms.room'))
      .addColumn('idx', 'integer', needed)
      .addColumn('at', 'bigint', needed)
      .addColumn('entry', 'text', needed)
      .addPrimaryKeyConstraint('pipworks_entries_pkey', ['room', 'idx'])
      .modifyEnd(IN_KEY_ORDER[dialect]),
  );

const NEW_ID = { sqlite: sql`lower(hex(randomblob(16)))`, postgres: sql`md5(random()::text || room)` };

const games: Migration = (db, dialect) =>
  inOrder(
    db.schema.alterTable('pipworks_rooms').addColumn('start_idx', 'integer'),
    db.schema.alterTable('pipworks_rooms').addColumn('claimed_as', 'text'),
    db.schema
      .createTable('pipworks_games')
      .addColumn('id', 'text', key)
      .addColumn('room', 'text', partOf('rooms.room'))
      .addColumn('start_idx', 'integer', needed)
      .addColumn('started_at', 'bigint', needed)
      .addColumn('ended_at', 'bigint')
      .addColumn('result', 'text')
      .addUniqueConstraint('pipworks_games_room_start_idx_key', ['room', 'start_idx']),
    db.schema
      .createTable('pipworks_unread_games')
      .addColumn('game', 'text', (column) => partOf('games.id')(column).primaryKey()),
    db
      .insertInto('pipworks_games')
      .columns(['id', 'room', 'start_idx', 'started_at'])
      .expression(
        db
          .selectFrom('pipworks_entries')
          .select([NEW_ID[dialect].as('id'), 'room', 'idx', 'at'])
          .where('entry', 'like', '{"type":"start"%'),
      ),
    db.updateTable('pipworks_rooms').set({
      start_idx: db.fn.coalesce(
        db
          .selectFrom('pipworks_games as g')
          .select(db.fn.max('start_idx').as('latest'))
          .where('g.room', '=', sql.ref('pipworks_rooms.room')),
        db
          .selectFrom('pipworks_entries as e')
          .select(db.fn.min('idx').as('first'))
          .where('e.room', '=', sql.ref('pipworks_rooms.room'))
          .where('entry', 'like', '{"type":"move"%'),
      ),
    }),
    db.schema
      .createIndex('pipworks_lobbies')
      .on('pipworks_rooms')
      .column('room')
      .where(sql.ref('start_idx'), 'is', null),
  );

/** Rows without a value in the first column are left out. */
function indexOn(schema: SchemaModule, table: string, ...columns: string[]): { execute(): Promise<void> } {
  return schema
    .createIndex(`pipworks_${table}_by_${columns[0]}`)
    .on(`pipworks_${table}`)
    .columns(columns)
    .where(sql.ref(columns[0]), 'is not', null);
}

const players: Migration = (db, dialect) => {
  const { schema } = db;
  return inOrder(
    schema
      .createTable('pipworks_players')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', needed)
      .addColumn('face', 'integer')
      .addColumn('created_at', 'bigint', needed)
      .addColumn('recovery_key', 'text', unique)
      .addColumn('link_code', 'text', unique)
      .addColumn('link_until', 'bigint')
      .addColumn('forgotten_at', 'bigint'),
    schema
      .createTable('pipworks_devices')
      .addColumn('id', 'text', key)
      .addColumn('player', 'text', partOf('players.id'))
      .addColumn('secret', 'text', (column) => column.notNull().unique())
      .addColumn('label', 'text', needed)
      .addColumn('created_at', 'bigint', needed)
      .addColumn('used_at', 'bigint', needed)
      .addColumn('subscription', 'text'),
    schema
      .createTable('pipworks_sittings')
      .addColumn('room', 'text', partOf('rooms.room'))
      .addColumn('holder', 'text', needed)
      .addColumn('player', 'text', partOf('players.id'))
      .addPrimaryKeyConstraint('pipworks_sittings_pkey', ['room', 'holder'])
      .modifyEnd(IN_KEY_ORDER[dialect]),
    schema
      .createTable('pipworks_notices')
      .addColumn('game', 'text', partOf('games.id'))
      .addColumn('device', 'text', partOf('devices.id'))
      .addColumn('idx', 'integer', needed)
      .addColumn('due_at', 'bigint', needed)
      .addColumn('tries', 'integer', (column) => column.notNull().defaultTo(0))
      .addPrimaryKeyConstraint('pipworks_notices_pkey', ['game', 'device']),
    schema.createTable('pipworks_keys').addColumn('name', 'text', key).addColumn('value', 'text', needed),
    schema.alterTable('pipworks_games').addColumn('progress', 'text'),
    schema.alterTable('pipworks_games').addColumn('progress_idx', 'integer'),
    schema.alterTable('pipworks_games').addColumn('due_at', 'bigint'),
    // The seats are filled in from the logs, while the server runs.
    schema.dropTable('pipworks_seats').ifExists(),
    schema
      .createTable('pipworks_seats')
      .addColumn('game', 'text', partOf('games.id'))
      .addColumn('seat', 'integer', needed)
      .addColumn('holder', 'text')
      .addColumn('player', 'text', (column) => column.references('pipworks_players.id').onDelete('set null'))
      .addColumn('side', 'integer', needed)
      .addColumn('started_at', 'bigint', needed)
      .addColumn('outcome', 'text')
      .addPrimaryKeyConstraint('pipworks_seats_pkey', ['game', 'seat'])
      .modifyEnd(IN_KEY_ORDER[dialect]),
    db.deleteFrom('pipworks_unread_games'),
    db.insertInto('pipworks_unread_games').expression(db.selectFrom('pipworks_games').select('id')),
    indexOn(schema, 'players', 'forgotten_at'),
    indexOn(schema, 'devices', 'player'),
    indexOn(schema, 'sittings', 'player'),
    indexOn(schema, 'notices', 'due_at'),
    indexOn(schema, 'notices', 'device'),
    indexOn(schema, 'games', 'due_at'),
    indexOn(schema, 'seats', 'holder'),
    indexOn(schema, 'seats', 'player', 'started_at', 'game', 'outcome', 'side'),
  );
};

const clubs: Migration = ({ schema }) =>
  inOrder(
    schema
      .createTable('pipworks_clubs')
      .addColumn('code', 'text', key)
      .addColumn('owner', 'text', partOf('players.id'))
      .addColumn('name', 'text', needed)
      .addColumn('version', 'integer', needed)
      .addColumn('head', 'text', needed),
    schema
      .createTable('pipworks_evenings')
      .addColumn('club', 'text', partOf('clubs.code'))
      .addColumn('id', 'text', needed)
      .addColumn('version', 'integer', needed)
      .addColumn('started_at', 'bigint', needed)
      .addColumn('size', 'integer', needed)
      .addColumn('evening', 'text', needed)
      .addPrimaryKeyConstraint('pipworks_evenings_pkey', ['club', 'id']),
    schema
      .createTable('pipworks_claims')
      .addColumn('club', 'text', partOf('clubs.code'))
      .addColumn('name', 'text', needed)
      .addColumn('player', 'text', partOf('players.id'))
      .addPrimaryKeyConstraint('pipworks_claims_pkey', ['club', 'name']),
    schema
      .createTable('pipworks_reports')
      .addColumn('game', 'text', key)
      .addColumn('club', 'text', partOf('clubs.code'))
      .addColumn('report', 'text', needed),
    schema.alterTable('pipworks_games').addColumn('ladder', 'text'),
    indexOn(schema, 'clubs', 'owner'),
    indexOn(schema, 'claims', 'player'),
    indexOn(schema, 'reports', 'club'),
    indexOn(schema, 'games', 'ladder'),
  );

/** Each step leads to the next version, from an empty database on. A step that has been released is never changed. */
export const MIGRATIONS: readonly Migration[] = [logs, games, players, clubs];

const HAS_VERSION = {
  sqlite: sql`select 1 from sqlite_master where name = 'pipworks_schema'`,
  postgres: sql`select 1 where to_regclass('pipworks_schema') is not null`,
};

/** Those that came after the first release. */
const ADDED_TABLES: (keyof Tables)[] = [
  'pipworks_games',
  'pipworks_seats',
  'pipworks_unread_games',
  'pipworks_players',
  'pipworks_devices',
  'pipworks_sittings',
  'pipworks_notices',
  'pipworks_keys',
  'pipworks_clubs',
  'pipworks_evenings',
  'pipworks_claims',
  'pipworks_reports',
];

/**
 * Brings the schema up to date, within a transaction that the caller holds. One that is up to date is only read, so the
 * server needs no right to create tables. The version is in `pipworks_schema`, and not in the tables of Kysely's `Migrator`,
 * as that is where every earlier release looks before it writes.
 */
export async function migrateSchema(db: Queries, dialect: Dialect, migrations = MIGRATIONS): Promise<void> {
  if (!(await HAS_VERSION[dialect].execute(db)).rows.length)
    await db.schema.createTable('pipworks_schema').addColumn('version', 'integer', key).execute();
  const found = Math.max(
    0,
    ...(await db.selectFrom('pipworks_schema').select('version').execute()).map(({ version }) => version),
  );
  if (found > migrations.length) {
    throw new StoreError(
      `its schema is version ${found}, from a newer pipworks; this one reads ${migrations.length}. Nothing was changed`,
    );
  }
  for (let version = found; version < migrations.length; version++) {
    await migrations[version](db, dialect);
    await db
      .insertInto('pipworks_schema')
      .values({ version: version + 1 })
      .execute();
  }
  // A role that was given its rights before an upgrade has none on the tables that came with it.
  for (const table of ADDED_TABLES) await db.selectFrom(table).selectAll().limit(0).execute();
}
