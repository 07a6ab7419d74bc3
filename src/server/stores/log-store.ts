import { sql, type CompiledQuery, type RawBuilder } from 'kysely';
import { changes, type Database } from './database.js';
import { applyEffects, type Effects } from './effects.js';
import type { Queries } from './tables.js';

/** One entry of a room's log. `at` is in milliseconds since 1970, and `text` is JSON. */
export interface Row {
  index: number;
  at: number;
  text: string;
}

/** A game's entries, or a lobby's. */
export interface StoredLog {
  /** The index of the first. */
  from: number;
  rows: Row[];
  game?: string;
}

/** Rooms are deleted a few at a time, so that no move waits long. */
const AT_ONCE = 20;

const ROW = ['idx as index', 'at', 'entry as text'] as const;

/** A column of the last entry of the room `r`. */
export function lastOf<Value = number>(column: 'idx' | 'at' | 'entry'): RawBuilder<Value> {
  return sql`(select ${sql.ref(column)} from pipworks_entries e where e.room = r.room order by idx desc limit 1)`;
}

/** Each room is a log. A lobby is a room in which no game has been started. */
export class LogStore {
  readonly #database: Database;
  readonly #db: Queries;
  /** Every move runs this, so it is built once. Its parameters are the names of their values. */
  readonly #append: CompiledQuery;

  constructor(database: Database) {
    const { read, bus } = database;
    this.#database = database;
    this.#db = read;
    this.#append = read
      .insertInto('pipworks_entries')
      .columns(['room', 'idx', 'at', 'entry'])
      .expression((eb) =>
        eb
          .selectFrom('pipworks_entries')
          .select(['room', sql`idx + 1`.as('idx'), eb.val('at').as('at'), eb.val('text').as('entry')])
          .where('room', '=', 'room')
          .where('idx', '=', sql<number>`${'index'} - 1`),
      )
      .onConflict((conflict) => conflict.doNothing())
      .$if(!!bus, (query) => query.returning(bus!.publishing('notice').as('sent')))
      .compile();
  }

  /** False if there is such a room already. */
  create(room: string, { at, text }: Row, effects: Effects = {}): Promise<boolean> {
    return this.#database.write(async (db) => {
      const adding = db.insertInto('pipworks_rooms').values({ room });
      if (!(await changes(adding.onConflict((conflict) => conflict.doNothing())))) return false;
      await db.insertInto('pipworks_entries').values({ room, idx: 0, at, entry: text }).execute();
      await applyEffects(db, { room, index: 0, at }, effects);
      return true;
    });
  }

  /** False unless the log ends just before this index. That settles every race. */
  append(room: string, row: Row, effects?: Effects): Promise<boolean> {
    const { index, at } = row;
    const notice = this.#database.bus && JSON.stringify({ type: 'entry', room, index });
    const values: Record<string, unknown> = { room, notice, ...row };
    const query = { ...this.#append, parameters: this.#append.parameters.map((name) => values[`${name}`]) };
    const work = async (db: Queries): Promise<boolean> => {
      if (!(await db.executeQuery(query)).numAffectedRows) return false;
      if (effects) await applyEffects(db, { room, index, at }, effects);
      return true;
    };
    return this.#database.write(work, { room, isOneStatement: !effects });
  }

  /**
   * The log from the room's latest start; `undefined` if there is no such room. It is read in one statement, or a room that
   * is deleted meanwhile would seem to have lost its entries.
   */
  async readLatest(room: string): Promise<StoredLog | undefined> {
    const from = sql<number>`coalesce(r.start_idx, 0)`;
    const found = await this.#db
      .selectFrom('pipworks_rooms as r')
      .leftJoin('pipworks_games as g', (join) =>
        join.onRef('g.room', '=', 'r.room').onRef('g.start_idx', '=', 'r.start_idx'),
      )
      .leftJoin('pipworks_entries as e', (join) => join.onRef('e.room', '=', 'r.room').on('idx', '>=', from))
      .select([from.as('from'), 'g.id as game', ...ROW])
      .where('r.room', '=', room)
      .orderBy('idx')
      .execute();
    const rows = found.flatMap(({ index, at, text }) => (index === null ? [] : [{ index, at, text } as Row]));
    return found[0] && { from: found[0].from, rows, ...(found[0].game && { game: found[0].game }) };
  }

  read(room: string, from: number): Promise<Row[]> {
    return this.#db
      .selectFrom('pipworks_entries')
      .select(ROW)
      .where('room', '=', room)
      .where('idx', '>=', from)
      .orderBy('idx')
      .execute();
  }

  /** The log from a game's start, as far as the next one. */
  async readGame({ id, room, start }: { id: string; room: string; start: number }): Promise<StoredLog> {
    const next = this.#db
      .selectFrom('pipworks_games')
      .select(({ fn }) => fn.coalesce(fn.min('start_idx'), sql.lit(2 ** 31 - 1)).as('next'))
      .where('room', '=', room)
      .where('start_idx', '>', start);
    const rows = await this.#db
      .selectFrom('pipworks_entries')
      .select(ROW)
      .where('room', '=', room)
      .where('idx', '>=', start)
      .where('idx', '<', next)
      .orderBy('idx')
      .execute();
    return { from: start, rows, game: id };
  }

  /** The last index of each of these rooms that is there. Only PostgreSQL, which has other processes, is asked. */
  async lastIndexes(rooms: string[]): Promise<Map<string, number>> {
    const found = await this.#db
      .selectFrom('pipworks_rooms as r')
      .select(['room', lastOf('idx').as('last')])
      .where('room', '=', sql<string>`any(${rooms})`)
      .execute();
    return new Map(found.map(({ room, last }) => [room, last]));
  }

  /** Gives a room this second name, unless it has one. Returns whether it now has this one. */
  async claim(room: string, name: string): Promise<boolean> {
    const found = await this.#db
      .selectFrom('pipworks_rooms')
      .select('claimed_as as name')
      .where('room', '=', room)
      .executeTakeFirst();
    if (found?.name !== null) return found?.name === name;
    await this.#database.write((db) =>
      changes(
        db
          .updateTable('pipworks_rooms')
          .set({ claimed_as: name })
          .where('room', '=', room)
          .where('claimed_as', 'is', null),
      ),
    );
    return this.claim(room, name);
  }

  async countLobbies(): Promise<number> {
    const { count } = await this.#db
      .selectFrom('pipworks_rooms')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('start_idx', 'is', null)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Those that have gone longest without a change come first. */
  async oldestLobbies(count: number): Promise<string[]> {
    const found = await this.#db
      .selectFrom('pipworks_rooms as r')
      .select('room')
      .where('start_idx', 'is', null)
      .orderBy(lastOf('at'))
      .limit(count)
      .execute();
    return found.map(({ room }) => room);
  }

  deleteLobby(room: string): Promise<boolean> {
    return this.#database.write((db) =>
      changes(db.deleteFrom('pipworks_rooms').where('room', '=', room).where('start_idx', 'is', null)),
    );
  }

  /** Deletes some of those whose last entry is older than this, and returns how many. */
  async expire(which: 'lobbies' | 'rooms', before: number): Promise<number> {
    // The outer test is made again of a row that another process changes meanwhile, by starting a game.
    const isOfKind = which === 'lobbies' ? sql<boolean>`start_idx is null` : sql<boolean>`true`;
    const old = this.#db
      .selectFrom('pipworks_rooms as r')
      .select('room')
      .where(isOfKind)
      .where(lastOf('at'), '<', before)
      .limit(AT_ONCE);
    if (!(await old.execute()).length) return 0;
    const { numDeletedRows } = await this.#database.write((db) =>
      db.deleteFrom('pipworks_rooms').where(isOfKind).where('room', 'in', old).executeTakeFirst(),
    );
    return Number(numDeletedRows);
  }
}
