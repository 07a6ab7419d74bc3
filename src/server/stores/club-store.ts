import { sql } from 'kysely';
import type { Membership } from '../../host/protocol/player.js';
import type { Evening, Season } from '../../tournament/club.js';
import { changes, type Database } from './database.js';
import type { RoomReport } from './effects.js';
import type { Queries } from './tables.js';

/** A club without its evenings. */
export interface ClubHead {
  code: string;
  owner: string;
  /** It rises with every change. */
  version: number;
  season: Season;
  /** The ids of the organiser's last changes. */
  requests: string[];
  hasReports: boolean;
}

export interface Claim {
  name: string;
  player: string;
}

/** All that one change writes. */
export interface ClubWrite extends Partial<Pick<ClubHead, 'season' | 'requests'>> {
  evenings?: Evening[];
  removed?: string[];
  /** It takes the place of the player's other one. */
  claim?: Claim;
  released?: string;
  /** The games whose reports have been dealt with. */
  collected?: string[];
}

async function writeParts(db: Queries, club: string, version: number, write: ClubWrite): Promise<void> {
  const { evenings = [], removed = [], claim, released, collected = [] } = write;
  const claims = db.deleteFrom('pipworks_claims').where('club', '=', club);
  for (const id of removed)
    await db.deleteFrom('pipworks_evenings').where('club', '=', club).where('id', '=', id).execute();
  for (const evening of evenings) {
    const text = JSON.stringify(evening);
    const row = { version, started_at: evening.startedAt, size: text.length, evening: text };
    await db
      .insertInto('pipworks_evenings')
      .values({ club, id: evening.id, ...row })
      .onConflict((conflict) => conflict.columns(['club', 'id']).doUpdateSet(row))
      .execute();
  }
  if (released) await claims.where('name', '=', released).execute();
  if (claim) {
    await claims.where('player', '=', claim.player).execute();
    await db
      .insertInto('pipworks_claims')
      .values({ club, ...claim })
      .execute();
  }
  for (const game of collected) await db.deleteFrom('pipworks_reports').where('game', '=', game).execute();
}

/** Clubs. Each evening is a row of its own, so a change reads and writes one, however long the season. */
export class ClubStore {
  readonly #database: Database;
  readonly #db: Queries;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.read;
  }

  async create(code: string, owner: string, name: string, season: Season): Promise<void> {
    const row = { code, owner, name, version: 1, head: JSON.stringify({ season, requests: [] }) };
    await this.#database.write((db) => changes(db.insertInto('pipworks_clubs').values(row)));
  }

  async codeOf(owner: string, name: string): Promise<string | undefined> {
    const clubs = this.#db.selectFrom('pipworks_clubs').select('code').orderBy('code');
    return (await clubs.where('owner', '=', owner).where('name', '=', name).executeTakeFirst())?.code;
  }

  async of(player: string): Promise<Membership[]> {
    const owned = this.#db.selectFrom('pipworks_clubs').select('code').where('owner', '=', player);
    const joined = this.#db
      .selectFrom('pipworks_claims')
      .select(['club as code', 'name'])
      .where('player', '=', player);
    return [...(await owned.execute()), ...(await joined.execute())];
  }

  async delete(code: string): Promise<void> {
    await this.#database.write((db) => changes(db.deleteFrom('pipworks_clubs').where('code', '=', code)));
  }

  /** Every phone asks for this every few seconds. */
  async head(code: string): Promise<ClubHead | undefined> {
    const reports = sql<number>`(select count(*) from pipworks_reports r where r.club = c.code)`;
    const found = await this.#db
      .selectFrom('pipworks_clubs as c')
      .select(['owner', 'version', 'head', reports.as('reports')])
      .where('code', '=', code)
      .executeTakeFirst();
    if (!found) return undefined;
    const { owner, version, head } = found;
    return { code, owner, version, ...JSON.parse(head), hasReports: found.reports > 0 };
  }

  /** The oldest first. */
  list(club: string): Promise<{ id: string; version: number; startedAt: number; size: number }[]> {
    return this.#db
      .selectFrom('pipworks_evenings')
      .select(['id', 'version', 'started_at as startedAt', 'size'])
      .where('club', '=', club)
      .orderBy('started_at')
      .orderBy('id')
      .execute();
  }

  /** Those that are there. */
  async evenings(club: string, ids: string[]): Promise<Evening[]> {
    const all = this.#db.selectFrom('pipworks_evenings').select('evening').where('club', '=', club);
    const evenings: Evening[] = [];
    for (const id of ids) {
      const found = await all.where('id', '=', id).executeTakeFirst();
      if (found) evenings.push(JSON.parse(found.evening));
    }
    return evenings;
  }

  claims(club: string): Promise<Claim[]> {
    return this.#db
      .selectFrom('pipworks_claims')
      .select(['name', 'player'])
      .where('club', '=', club)
      .execute();
  }

  async reports(club: string): Promise<(RoomReport & { game: string })[]> {
    const found = await this.#db
      .selectFrom('pipworks_reports')
      .select(['game', 'report'])
      .where('club', '=', club)
      .execute();
    return found.map(({ game, report }) => ({ game, ...JSON.parse(report) }));
  }

  /** The rooms' games that count for its ladder. The texts are JSON. */
  ladderGames(
    club: string,
    from: number,
  ): Promise<{ id: string; at: number | null; result: string | null; start: string }[]> {
    return this.#db
      .selectFrom('pipworks_games as g')
      .innerJoin('pipworks_entries as e', (join) =>
        join.onRef('e.room', '=', 'g.room').onRef('e.idx', '=', 'g.start_idx'),
      )
      .select(['id', 'ended_at as at', 'result', 'entry as start'])
      .where('ladder', '=', club)
      .where('ended_at', '>=', from)
      .orderBy('ended_at')
      .execute();
  }

  /** False if the club has changed since `head` was read. That settles every race. */
  write(head: ClubHead, write: ClubWrite): Promise<boolean> {
    const { season = head.season, requests = head.requests } = write;
    const version = head.version + 1;
    return this.#database.write(async (db) => {
      const taking = db
        .updateTable('pipworks_clubs')
        .set({ version, head: JSON.stringify({ season, requests }) });
      if (!(await changes(taking.where('code', '=', head.code).where('version', '=', head.version))))
        return false;
      await writeParts(db, head.code, version, write);
      return true;
    });
  }
}
