import { randomBytes } from 'node:crypto';
import type { Bus, GameChange, Holders, Result, Row, Store, UnreadGame } from './store.js';

/** Its values are `$1`, `$2` and so on. There is no boolean among them: libsql aborts on one. */
export type Statement = [sql: string, ...values: (string | number | null)[]];

/** Statements that are stored together or not at all. */
export interface Write {
  first: Statement;
  /** These run only if the first has changed a row. Each ends in its `WHERE` clause. */
  rest?: Statement[];
  /** The entry that `first` adds to a log, if it does. */
  entry?: { room: string; index: number };
}

/** All in which the two databases differ. Each rejects with a `StoreError`. */
export interface Database {
  bus?: Bus;
  read<Found>(...statement: Statement): Promise<Found[]>;
  /** Resolves to the number of rows that the first statement changed. */
  write(write: Write): Promise<number>;
  close(): Promise<void>;
}

/** A column of the last entry of the room `r`. */
export const lastOf = (column: string): string =>
  `(SELECT ${column} FROM pipworks_entries e WHERE e.room = r.room ORDER BY idx DESC LIMIT 1)`;

/** Rooms are deleted a few at a time, so that no move waits long. */
const AT_ONCE = 20;
/** No room can have this code. Its entry is larger than any move's, so a disk that takes it takes those. */
const PROBE = { room: '/probe', length: 32_768 };

const APPEND = `INSERT INTO pipworks_entries (room, idx, at, entry)
  SELECT room, idx + 1, $3, $4 FROM pipworks_entries WHERE room = $1 AND idx = $2 - 1
  ON CONFLICT DO NOTHING`;

const ROW = 'idx AS "index", at, entry AS text';

/** PostgreSQL gives a BIGINT as text. */
function rowOf({ index, at, text }: Row): Row {
  return { index, at: Number(at), text };
}

function seatsOf(game: string, holders: Holders): Statement[] {
  return holders.map((holder, seat) => [
    'INSERT INTO pipworks_seats (game, seat, holder) SELECT $1, $2, $3 WHERE true',
    game,
    seat,
    holder,
  ]);
}

function ending(at: number, result: Result, where: string, ...values: (string | number)[]): Statement {
  return [
    `UPDATE pipworks_games SET ended_at = $1, result = $2 WHERE ${where}`,
    at,
    JSON.stringify(result),
    ...values,
  ];
}

function statementsFor(room: string, { index, at }: Row, game: GameChange): Statement[] {
  if ('result' in game) return [ending(at, game.result, 'room = $3 AND start_idx = $4', room, game.start)];
  const id = randomBytes(16).toString('hex');
  return [
    ['UPDATE pipworks_rooms SET start_idx = $1 WHERE room = $2', index, room],
    [
      'INSERT INTO pipworks_games (id, room, start_idx, started_at) SELECT $1, $2, $3, $4 WHERE true',
      id,
      room,
      index,
      at,
    ],
    ...seatsOf(id, game.holders),
  ];
}

/** The store, in SQL that both databases read alike. */
export class SqlStore implements Store {
  readonly bus?: Bus;

  readonly #database: Database;
  #hasWriteFailed = false;

  constructor(database: Database) {
    this.#database = database;
    this.bus = database.bus;
  }

  async create(room: string, { at, text }: Row): Promise<boolean> {
    return !!(await this.#write({
      first: ['INSERT INTO pipworks_rooms (room) VALUES ($1) ON CONFLICT DO NOTHING', room],
      rest: [['INSERT INTO pipworks_entries SELECT $1, 0, $2, $3 WHERE true', room, at, text]],
    }));
  }

  async append(room: string, row: Row, game?: GameChange): Promise<boolean> {
    return !!(await this.#write({
      first: [APPEND, room, row.index, row.at, row.text],
      rest: game && statementsFor(room, row, game),
      entry: { room, index: row.index },
    }));
  }

  /** In one statement, or a room that is deleted meanwhile would seem to have lost its entries. */
  async readLatest(room: string): Promise<{ from: number; rows: Row[] } | undefined> {
    const sql = `SELECT coalesce(start_idx, 0) AS start, ${ROW} FROM pipworks_rooms r
      LEFT JOIN pipworks_entries e ON e.room = r.room AND idx >= coalesce(start_idx, 0)
      WHERE r.room = $1 ORDER BY idx`;
    const found = await this.#database.read<Row & { start: number }>(sql, room);
    const rows = found.filter(({ index }) => index !== null).map(rowOf);
    return found[0] && { from: found[0].start, rows };
  }

  async read(room: string, from: number): Promise<Row[]> {
    const sql = `SELECT ${ROW} FROM pipworks_entries WHERE room = $1 AND idx >= $2 ORDER BY idx`;
    return (await this.#database.read<Row>(sql, room, from)).map(rowOf);
  }

  async claim(room: string, name: string): Promise<boolean> {
    const sql = 'SELECT claimed_as AS name FROM pipworks_rooms WHERE room = $1';
    const [found] = await this.#database.read<{ name: string | null }>(sql, room);
    if (found?.name !== null) return found?.name === name;
    await this.#write({
      first: ['UPDATE pipworks_rooms SET claimed_as = $2 WHERE room = $1 AND claimed_as IS NULL', room, name],
    });
    return this.claim(room, name);
  }

  async countLobbies(): Promise<number> {
    const sql = 'SELECT count(*) AS count FROM pipworks_rooms WHERE start_idx IS NULL';
    return Number((await this.#database.read<{ count: number }>(sql))[0].count);
  }

  async oldestLobbies(count: number): Promise<string[]> {
    const sql = `SELECT room FROM pipworks_rooms r WHERE start_idx IS NULL ORDER BY ${lastOf('at')} LIMIT $1`;
    return (await this.#database.read<{ room: string }>(sql, count)).map(({ room }) => room);
  }

  async deleteLobby(room: string): Promise<boolean> {
    return !!(await this.#write({
      first: ['DELETE FROM pipworks_rooms WHERE room = $1 AND start_idx IS NULL', room],
    }));
  }

  async expire(which: 'lobbies' | 'rooms', before: number): Promise<number> {
    // The outer test is made again of a row that another process changes meanwhile, by starting a game.
    const kind = which === 'lobbies' ? 'start_idx IS NULL' : 'true';
    const old = `SELECT room FROM pipworks_rooms r WHERE ${kind} AND ${lastOf('at')} < $1 LIMIT ${AT_ONCE}`;
    if (!(await this.#database.read(old, before)).length) return 0;
    return this.#write({ first: [`DELETE FROM pipworks_rooms WHERE ${kind} AND room IN (${old})`, before] });
  }

  unreadGames(after: string): Promise<UnreadGame[]> {
    const sql = `SELECT id, room, start_idx AS start FROM pipworks_unread_games JOIN pipworks_games ON id = game
      WHERE game > $1 ORDER BY game LIMIT ${AT_ONCE}`;
    return this.#database.read(sql, after);
  }

  async describeGame(id: string, holders: Holders, end?: { at: number; result: Result }): Promise<void> {
    await this.#write({
      first: ['DELETE FROM pipworks_unread_games WHERE game = $1', id],
      rest: [...seatsOf(id, holders), ...(end ? [ending(end.at, end.result, 'id = $3', id)] : [])],
    });
  }

  /** A full disk still answers reads. So after a write has failed, only another shows that all is well again. */
  async check(): Promise<void> {
    await this.#database.read('SELECT version FROM pipworks_schema');
    if (!this.#hasWriteFailed) return;
    await this.deleteLobby(PROBE.room);
    await this.create(PROBE.room, { index: 0, at: Date.now(), text: ' '.repeat(PROBE.length) });
    await this.deleteLobby(PROBE.room);
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  async #write(write: Write): Promise<number> {
    try {
      const changed = await this.#database.write(write);
      if (changed) this.#hasWriteFailed = false;
      return changed;
    } catch (error) {
      this.#hasWriteFailed = true;
      throw error;
    }
  }
}
