import { sql } from 'kysely';
import { changes, type Database } from './database.js';
import type { Queries } from './tables.js';

/** That it is somebody's turn, for one of their devices. The texts are JSON. */
export interface Notice {
  game: string;
  device: string;
  /** The entry that gave them the turn. */
  idx: number;
  tries: number;
  room: string;
  seat: number;
  firstEntry: string;
  subscription: string | null;
}

const AT_ONCE = 20;

/** Push messages wait here until a push service has taken them, so a crash loses none. */
export class NoticeStore {
  readonly #database: Database;
  readonly #db: Queries;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.read;
  }

  /** Some that were due by `time`. Each is put off until `again`, so that one process sends it. */
  async takeDue(time: number, again: number): Promise<Notice[]> {
    const found = await this.#db
      .selectFrom('pipworks_notices as n')
      .innerJoin('pipworks_devices as d', 'd.id', 'n.device')
      .innerJoin('pipworks_games as g', 'g.id', 'n.game')
      .innerJoin('pipworks_entries as e', (join) =>
        join.onRef('e.room', '=', 'g.room').onRef('e.idx', '=', 'g.start_idx'),
      )
      .select(['n.game', 'n.device', 'n.idx', 'tries', 'g.room', 'subscription', 'entry as firstEntry'])
      .select((eb) =>
        eb
          .selectFrom('pipworks_seats as s')
          .select(({ fn }) => fn.min('seat').as('seat'))
          .whereRef('s.game', '=', 'n.game')
          .whereRef('s.player', '=', 'd.player')
          .as('seat'),
      )
      .where('n.due_at', '<=', time)
      .orderBy('n.due_at')
      .limit(AT_ONCE)
      .execute();
    const taken: Notice[] = [];
    for (const notice of found as Notice[])
      if (await this.putOff(notice, again, { time })) taken.push(notice);
    return taken;
  }

  /** With `taking`, it counts as a try, and fails unless the notice is still due by that time. */
  putOff({ game, device, idx }: Notice, until: number, taking?: { time: number }): Promise<boolean> {
    return this.#database.write((db) =>
      changes(
        db
          .updateTable('pipworks_notices')
          .set({ due_at: until, tries: sql`tries + ${taking ? 1 : 0}` })
          .where((eb) => eb.and({ game, device, idx }))
          .$if(!!taking, (query) => query.where('due_at', '<=', taking!.time)),
      ),
    );
  }

  /** With `isExpired`, the subscription goes too, unless the device has made a new one. */
  async remove({ game, device, idx, subscription }: Notice, isExpired = false): Promise<void> {
    await this.#database.write(async (db) => {
      await db
        .deleteFrom('pipworks_notices')
        .where((eb) => eb.and({ game, device, idx }))
        .execute();
      if (!isExpired) return;
      await db
        .updateTable('pipworks_devices')
        .set({ subscription: null })
        .where((eb) => eb.and({ id: device, subscription }))
        .execute();
    });
  }

  /** The server's keys for Web Push. The first process to ask makes them. */
  async keys(make: () => string): Promise<string> {
    const found = await this.#db
      .selectFrom('pipworks_keys')
      .select('value')
      .where('name', '=', 'push')
      .executeTakeFirst();
    if (found) return found.value;
    await this.#database.write((db) =>
      changes(
        db
          .insertInto('pipworks_keys')
          .values({ name: 'push', value: make() })
          .onConflict((conflict) => conflict.doNothing()),
      ),
    );
    return this.keys(make);
  }
}
