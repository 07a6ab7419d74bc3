import { sql, type RawBuilder } from 'kysely';
import type { Standing, Totals } from '../../host/protocol/player.js';
import { changes, type Database } from './database.js';
import { addResult, addSeats, type Progress, type Result, type SeatHolder } from './effects.js';
import { lastOf } from './log-store.js';
import type { Queries } from './tables.js';

export interface GameKey {
  id: string;
  room: string;
  /** The index of its first entry. */
  start: number;
}

/** A game, from one player's seat. The texts are JSON. */
export interface SeatedGame extends GameKey {
  seat: number;
  startedAt: number;
  endedAt: number | null;
  firstEntry: string;
  result: string | null;
  /** It holds if `progressIndex` is `lastIndex`. */
  progress: string | null;
  progressIndex: number | null;
  /** Of its room. */
  lastIndex: number;
  changedAt: number;
}

export interface GameFilter {
  id?: string;
  isOver?: boolean;
  /** The id of the last game on the page before. */
  before?: string;
  limit: number;
}

const AT_ONCE = 20;
const MOST_RIVALS = 50;

const PLAYED_OUT = ['won', 'lost'] as const;

const hasWon = (seats: string): RawBuilder<boolean> => sql`(${sql.ref(`${seats}.outcome`)} = 'won')`;

const countOf = (test: RawBuilder<unknown>): RawBuilder<number> => sql`count(*) filter (where ${test})`;

/** The list of games. A log's entries write it, and each query here reads no more of it than one player's part. */
export class GameStore {
  readonly #database: Database;
  readonly #db: Queries;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.read;
  }

  /** Newest first. */
  of(player: string, { id, isOver, before, limit }: GameFilter): Promise<SeatedGame[]> {
    const last = this.#db.selectFrom('pipworks_games').select(['started_at', 'id']);
    return this.#db
      .selectFrom('pipworks_seats as s')
      .innerJoin('pipworks_games as r', 'r.id', 's.game')
      .innerJoin('pipworks_entries as first', (join) =>
        join.onRef('first.room', '=', 'r.room').onRef('first.idx', '=', 'r.start_idx'),
      )
      .select([
        'r.id',
        'r.room',
        'r.start_idx as start',
        's.seat',
        'r.started_at as startedAt',
        'r.ended_at as endedAt',
        'first.entry as firstEntry',
        'r.result',
        'r.progress',
        'r.progress_idx as progressIndex',
        lastOf('idx').as('lastIndex'),
        lastOf('at').as('changedAt'),
      ])
      .where('s.player', '=', player)
      .$if(id !== undefined, (query) => query.where('s.game', '=', id!))
      .$if(isOver !== undefined, (query) => query.where('s.outcome', isOver ? 'is not' : 'is', null))
      .$if(before !== undefined, (query) =>
        query.where(sql`(s.started_at, s.game)`, '<', last.where('id', '=', before!)),
      )
      .orderBy('s.started_at', 'desc')
      .orderBy('s.game', 'desc')
      .limit(limit)
      .execute();
  }

  /** Of the games that were played out. */
  totalsOf(player: string): Promise<Totals> {
    return this.#db
      .selectFrom('pipworks_seats as s')
      .select(({ fn }) => [fn.countAll<number>().as('games'), countOf(hasWon('s')).as('wins')])
      .where('s.player', '=', player)
      .where('s.outcome', 'in', PLAYED_OUT)
      .executeTakeFirstOrThrow();
  }

  /** Those whom a player has met most often. */
  async rivalsOf(player: string): Promise<Standing[]> {
    const isRival = sql`s.side <> o.side`;
    const met = this.#db
      .selectFrom('pipworks_seats as s')
      .innerJoin('pipworks_seats as o', 'o.game', 's.game')
      .select(({ fn }) => [
        'o.player',
        fn.countAll<number>().as('games'),
        countOf(sql`${isRival} and ${hasWon('s')} and not ${hasWon('o')}`).as('wins'),
        countOf(sql`${isRival} and ${hasWon('o')} and not ${hasWon('s')}`).as('losses'),
        countOf(sql`not ${isRival}`).as('together'),
      ])
      .where('s.player', '=', player)
      .where('s.outcome', 'in', PLAYED_OUT)
      .where('o.player', '<>', player)
      .groupBy('o.player');
    const found = await this.#db
      .selectFrom(met.as('met'))
      .innerJoin('pipworks_players as p', 'p.id', 'met.player')
      .select(['name', 'face', 'games', 'wins', 'losses', 'together'])
      .where('forgotten_at', 'is', null)
      .orderBy('games', 'desc')
      .orderBy('name')
      .limit(MOST_RIVALS)
      .execute();
    return found.map(({ face, ...rest }) => ({ ...rest, face: face ?? undefined }));
  }

  /** Saves the next reader a replay. */
  async keepProgress(id: string, index: number, progress: Progress): Promise<void> {
    await this.#database.write((db) =>
      changes(
        db
          .updateTable('pipworks_games')
          .set({ progress: JSON.stringify(progress), progress_idx: index })
          .where('id', '=', id)
          .where('ended_at', 'is', null)
          .where(sql`coalesce(progress_idx, 0)`, '<', index),
      ),
    );
  }

  /** Some games in which something was due by `time`. Each is put off until `again`, so that one process takes it. */
  async takeDue(time: number, again: number): Promise<Omit<GameKey, 'start'>[]> {
    const found = await this.#db
      .selectFrom('pipworks_games')
      .select(['id', 'room'])
      .where('due_at', '<=', time)
      .orderBy('due_at')
      .limit(AT_ONCE)
      .execute();
    const taken = [];
    for (const game of found) if (await this.putOff(game.id, again, time)) taken.push(game);
    return taken;
  }

  /** False unless it is due by that time. */
  putOff(id: string, until: number, dueBy = until): Promise<boolean> {
    return this.#database.write(
      (db) =>
        changes(
          db
            .updateTable('pipworks_games')
            .set({ due_at: until })
            .where('id', '=', id)
            .where('due_at', '<=', dueBy),
        ),
      { isOneStatement: true },
    );
  }

  /** Some of the games from an earlier schema, in the order of their ids, from after this one. */
  unread(after: string): Promise<GameKey[]> {
    return this.#db
      .selectFrom('pipworks_unread_games')
      .innerJoin('pipworks_games', 'id', 'game')
      .select(['id', 'room', 'start_idx as start'])
      .where('game', '>', after)
      .orderBy('game')
      .limit(AT_ONCE)
      .execute();
  }

  async describe(
    { id, room }: GameKey,
    startedAt: number,
    seats: SeatHolder[],
    end?: { at: number; result: Result },
  ): Promise<void> {
    await this.#database.write(async (db) => {
      if (!(await changes(db.deleteFrom('pipworks_unread_games').where('game', '=', id)))) return;
      await addSeats(db, id, { room, at: startedAt }, seats);
      // It may have ended since its log was read. Writing its row waits for an ending that is under way.
      await db.updateTable('pipworks_games').set({ room }).where('id', '=', id).execute();
      const { at, result } = await db
        .selectFrom('pipworks_games')
        .select(['ended_at as at', 'result'])
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      const known = result ? { at: at!, result: JSON.parse(result) } : end;
      if (known) await addResult(db, id, known.at, known.result);
    });
  }
}
