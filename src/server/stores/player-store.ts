import type { Insertable, Selectable } from 'kysely';
import type { Person } from '../../host/protocol/room.js';
import { changes, type Database } from './database.js';
import { lastOf } from './log-store.js';
import type { Queries, Tables } from './tables.js';

export type DeviceRow = Selectable<Tables['pipworks_devices']>;
export type NewDevice = Omit<Insertable<Tables['pipworks_devices']>, 'player'>;

/** A device, with its player. */
export interface Identity {
  device: string;
  usedAt: number;
  player: string;
  name: string;
  face: number | null;
  createdAt: number;
  recoveryKey: string | null;
}

export interface Sitting {
  room: string;
  holder: string;
}

/** Past this, the one that has gone longest unused gives way, so that a recovery key always works. */
const MOST_DEVICES = 50;
const AT_ONCE = 20;

async function addDevice(db: Queries, player: string, device: NewDevice): Promise<void> {
  await db
    .insertInto('pipworks_devices')
    .values({ ...device, player })
    .execute();
  const kept = db.selectFrom('pipworks_devices').select('id').where('player', '=', player);
  await db
    .deleteFrom('pipworks_devices')
    .where('player', '=', player)
    .where('id', 'not in', kept.orderBy('used_at', 'desc').limit(MOST_DEVICES))
    .execute();
}

/** Players, their devices, and the rooms in which they have sat. Every secret, key and code here is a hash. */
export class PlayerStore {
  readonly #database: Database;
  readonly #db: Queries;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.read;
  }

  identify(secret: string): Promise<Identity | undefined> {
    return this.#db
      .selectFrom('pipworks_devices as d')
      .innerJoin('pipworks_players as p', 'p.id', 'd.player')
      .select(['d.id as device', 'used_at as usedAt', 'player', 'name', 'face'])
      .select(['p.created_at as createdAt', 'recovery_key as recoveryKey'])
      .where('secret', '=', secret)
      .where('forgotten_at', 'is', null)
      .executeTakeFirst();
  }

  create(id: string, { name, face }: Person, device: NewDevice): Promise<void> {
    return this.#database.write(async (db) => {
      const player = { id, name, face: face ?? null, created_at: device.created_at };
      await db.insertInto('pipworks_players').values(player).execute();
      await addDevice(db, id, device);
    });
  }

  /** Adds a device to the player whose recovery key or link code this is, and uses a code up. False if it is nobody's. */
  async link(code: string, device: NewDevice): Promise<boolean> {
    const found = await this.#db
      .selectFrom('pipworks_players')
      .select(['id', 'link_code'])
      .where(({ or, and, eb }) =>
        or([
          eb('recovery_key', '=', code),
          and([eb('link_code', '=', code), eb('link_until', '>', device.created_at)]),
        ]),
      )
      .executeTakeFirst();
    if (!found) return false;
    return this.#database.write(async (db) => {
      // Of two who have the code, one changes the row.
      const own = db.updateTable('pipworks_players').where('id', '=', found.id);
      const use =
        found.link_code === code
          ? own.set({ link_code: null, link_until: null }).where('link_code', '=', code)
          : own.set({ recovery_key: code }).where('recovery_key', '=', code);
      if (!(await changes(use))) return false;
      await addDevice(db, found.id, device);
      return true;
    });
  }

  async update(id: string, values: Partial<Selectable<Tables['pipworks_players']>>): Promise<void> {
    await this.#database.write((db) =>
      changes(
        db.updateTable('pipworks_players').set(values).where('id', '=', id).where('forgotten_at', 'is', null),
      ),
    );
  }

  devicesOf(player: string): Promise<DeviceRow[]> {
    return this.#db
      .selectFrom('pipworks_devices')
      .selectAll()
      .where('player', '=', player)
      .orderBy('created_at')
      .execute();
  }

  async updateDevice(id: string, values: Partial<DeviceRow>): Promise<void> {
    await this.#database.write((db) =>
      changes(db.updateTable('pipworks_devices').set(values).where('id', '=', id)),
    );
  }

  /** Whoever had the device may have made a link code, so that goes too. */
  removeDevice(player: string, id: string): Promise<boolean> {
    return this.#database.write(async (db) => {
      await db.updateTable('pipworks_players').set({ link_code: null }).where('id', '=', player).execute();
      return changes(db.deleteFrom('pipworks_devices').where('id', '=', id).where('player', '=', player));
    });
  }

  /** The ids that a player has had in a room's log. */
  async holdersIn(room: string, player: string): Promise<string[]> {
    const found = await this.#db
      .selectFrom('pipworks_sittings')
      .select('holder')
      .where('room', '=', room)
      .where('player', '=', player)
      .execute();
    return found.map(({ holder }) => holder);
  }

  /** The rooms with no game yet in which a player has sat, each with its last entry. The latest come first. */
  lobbiesOf(player: string): Promise<(Sitting & { text: string })[]> {
    return this.#db
      .selectFrom('pipworks_sittings as r')
      .select(['r.room', 'holder', lastOf<string>('entry').as('text')])
      .where('player', '=', player)
      .where(
        'room',
        'in',
        this.#db.selectFrom('pipworks_rooms').select('room').where('start_idx', 'is', null),
      )
      .orderBy(lastOf('at'), 'desc')
      .limit(AT_ONCE)
      .execute();
  }

  /** Gives a player the games that were played under this id, and its seat in `room`, unless another player has them. */
  adopt(player: string, holder: string, room: string | undefined): Promise<void> {
    return this.#database.write(async (db) => {
      const played = await db
        .selectFrom('pipworks_seats')
        .innerJoin('pipworks_games', 'id', 'game')
        .select('room')
        .distinct()
        .where('holder', '=', holder)
        .execute();
      for (const each of new Set([...played.map((game) => game.room), ...(room ? [room] : [])])) {
        const adding = db.insertInto('pipworks_sittings').values({ room: each, holder, player });
        await adding.onConflict((conflict) => conflict.doNothing()).execute();
      }
      await db
        .updateTable('pipworks_seats')
        .set({ player })
        .where('holder', '=', holder)
        .where('player', 'is', null)
        .execute();
    });
  }

  /** Gives a player a seat that is kept under this id, whoever had it before. */
  seat(player: string, holder: string, room: string): Promise<void> {
    return this.#database.write(async (db) => {
      await db
        .insertInto('pipworks_sittings')
        .values({ room, holder, player })
        .onConflict((conflict) => conflict.columns(['room', 'holder']).doUpdateSet({ player }))
        .execute();
      await db.updateTable('pipworks_seats').set({ player }).where('holder', '=', holder).execute();
    });
  }

  /** Gives one player all the seats, devices and clubs of another, who is then no more. */
  merge(player: string, other: string): Promise<void> {
    return this.#database.write(async (db) => {
      for (const table of [
        'pipworks_devices',
        'pipworks_sittings',
        'pipworks_seats',
        'pipworks_claims',
      ] as const)
        await db.updateTable(table).set({ player }).where('player', '=', other).execute();
      await db.updateTable('pipworks_clubs').set({ owner: player }).where('owner', '=', other).execute();
      await db.deleteFrom('pipworks_players').where('id', '=', other).execute();
    });
  }

  /** The first step of forgetting: nothing leads to the player any more. Their name is still in the logs. */
  retire(id: string, at: number): Promise<void> {
    return this.#database.write(async (db) => {
      await db
        .updateTable('pipworks_players')
        .set({ name: '', face: null, created_at: 0, recovery_key: null, link_code: null, forgotten_at: at })
        .where('id', '=', id)
        .execute();
      await db.deleteFrom('pipworks_devices').where('player', '=', id).execute();
    });
  }

  /** Those who were retired by then, and have yet to be erased. */
  async retiredBy(time: number): Promise<string[]> {
    const found = await this.#db
      .selectFrom('pipworks_players')
      .select('id')
      .where('forgotten_at', '<=', time)
      .limit(AT_ONCE)
      .execute();
    return found.map(({ id }) => id);
  }

  sittingsOf(player: string): Promise<Sitting[]> {
    return this.#db
      .selectFrom('pipworks_sittings')
      .select(['room', 'holder'])
      .where('player', '=', player)
      .execute();
  }

  /** Rewrites each entry of a room that has the holder's id in it, and takes their seats from them. */
  eraseSitting({ room, holder }: Sitting, rewrite: (text: string) => string): Promise<void> {
    return this.#database.write(async (db) => {
      const rows = await db
        .selectFrom('pipworks_entries')
        .select(['idx', 'entry'])
        .where('room', '=', room)
        .where('entry', 'like', `%${holder}%`)
        .execute();
      for (const { idx, entry } of rows) {
        const row = db.updateTable('pipworks_entries').where('room', '=', room).where('idx', '=', idx);
        await row.set({ entry: rewrite(entry) }).execute();
      }
      await db
        .updateTable('pipworks_seats')
        .set({ holder: '', player: null })
        .where('game', 'in', db.selectFrom('pipworks_games').select('id').where('room', '=', room))
        .where('holder', '=', holder)
        .execute();
      await db
        .deleteFrom('pipworks_sittings')
        .where('room', '=', room)
        .where('holder', '=', holder)
        .execute();
    });
  }

  /** The last step of forgetting. It waits for a seat that was taken in the meantime. */
  async erase(id: string): Promise<void> {
    await this.#database.write((db) =>
      changes(
        db
          .deleteFrom('pipworks_players')
          .where('id', '=', id)
          .where(
            'id',
            'not in',
            db.selectFrom('pipworks_sittings').select('player').where('player', '=', id),
          ),
      ),
    );
  }
}
