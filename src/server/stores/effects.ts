import type { Piece } from '../../engine/manifest.js';
import type { RoomInfo } from '../../host/protocol/room.js';
import type { Queries } from './tables.js';

/** What an entry of a log does to the other tables. They are stored together, or not at all. */

/** How a game came out. One that was not played out has `why` and the scores as they stood, and winners only if its time was up. */
export interface Result {
  scores: number[];
  winners: number[];
  why?: RoomInfo['ended'];
}

/** The result at a tournament's table. The scores are by seat. */
export interface RoomReport {
  evening: string;
  room: string;
  scores: number[];
  hadBot: boolean;
}

export interface SeatHolder {
  /** The id in the log; `null` for a bot. */
  holder: string | null;
  side: number;
}

/** How a game stands, for those who do not have its room open. */
export interface Progress {
  /** `null` between rounds. */
  turn: number | null;
  /** Whether that seat's player is waited for, and not a bot or a forced move. */
  isWaiting: boolean;
  scores: number[];
  /** A few of the pieces on the table, and those in each seat's hand. */
  pieces: Piece[];
  hands: string[][];
  /** After how many milliseconds a bot takes the seat on turn. */
  patience?: number;
}

export interface Effects {
  /** The id of somebody who has sat down. */
  sitter?: string;
  /** The id of the game that the rest is about. */
  game?: string;
  /** It starts here. */
  seats?: SeatHolder[];
  result?: Result;
  /** With a result: the tournament that is to hear of it, or the club for whose ladder it counts. */
  report?: Pick<RoomReport, 'evening' | 'hadBot'> & { club: string };
  ladder?: string;
  /** For a game over days. The times count from the entry, in milliseconds. */
  next?: { progress: Progress; dueIn?: number; isNewTurn: boolean; notice?: { seat: number; dueIn: number } };
}

/** Where and when an entry is made. */
interface Place {
  room: string;
  index: number;
  at: number;
}

export async function addSeats(
  db: Queries,
  game: string,
  { room, at }: Omit<Place, 'index'>,
  seats: SeatHolder[],
): Promise<void> {
  const playerOf = db.selectFrom('pipworks_sittings').select('player').where('room', '=', room);
  const rows = seats.map(({ holder, side }, seat) => ({
    game,
    seat,
    holder,
    side,
    started_at: at,
    player: holder && playerOf.where('holder', '=', holder),
  }));
  await db.insertInto('pipworks_seats').values(rows).execute();
}

export async function addResult(db: Queries, game: string, at: number, result: Result): Promise<void> {
  await db
    .updateTable('pipworks_games')
    .set({ ended_at: at, result: JSON.stringify(result), progress: null, due_at: null })
    .where('id', '=', game)
    .execute();
  const { winners, scores, why } = result;
  const seats = db.updateTable('pipworks_seats').where('game', '=', game);
  await seats.set({ outcome: winners.length || !why ? 'lost' : 'unfinished' }).execute();
  if (winners.length && winners.length < scores.length)
    await seats.set({ outcome: 'won' }).where('seat', 'in', winners).execute();
}

/** Somebody who sits down with only a name is no player, and adds no row. */
async function addSitting(db: Queries, room: string, holder: string): Promise<void> {
  await db
    .insertInto('pipworks_sittings')
    .columns(['room', 'holder', 'player'])
    .expression((eb) =>
      eb
        .selectFrom('pipworks_players')
        .select([eb.val(room).as('room'), 'id', 'id as player'])
        .where('id', '=', holder),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function addNext(
  db: Queries,
  game: string,
  { index, at }: Place,
  next: Effects['next'],
): Promise<void> {
  const { progress, dueIn, notice } = next!;
  await db
    .updateTable('pipworks_games')
    .set({
      progress: JSON.stringify(progress),
      progress_idx: index,
      due_at: dueIn === undefined ? null : Math.ceil(at + dueIn),
    })
    .where('id', '=', game)
    .execute();
  if (!notice) return;
  await db
    .insertInto('pipworks_notices')
    .columns(['game', 'device', 'idx', 'due_at'])
    .expression((eb) =>
      eb
        .selectFrom('pipworks_seats as s')
        .innerJoin('pipworks_devices as d', 'd.player', 's.player')
        .select(['s.game', 'd.id', eb.val(index).as('idx'), eb.val(at + notice.dueIn).as('due_at')])
        .where('s.game', '=', game)
        .where('s.seat', '=', notice.seat)
        .where('d.subscription', 'is not', null),
    )
    .execute();
}

/** A club that is no more gets no row. */
async function addReport(db: Queries, game: string, club: string, report: RoomReport): Promise<void> {
  await db
    .insertInto('pipworks_reports')
    .columns(['game', 'club', 'report'])
    .expression((eb) =>
      eb
        .selectFrom('pipworks_clubs')
        .select([eb.val(game).as('game'), 'code', eb.val(JSON.stringify(report)).as('report')])
        .where('code', '=', club),
    )
    .execute();
}

export async function applyEffects(db: Queries, place: Place, effects: Effects): Promise<void> {
  const { room, index, at } = place;
  const { sitter, game, seats, result, report, ladder, next } = effects;
  if (sitter) await addSitting(db, room, sitter);
  if (!game) return;
  if (seats) {
    await db.updateTable('pipworks_rooms').set({ start_idx: index }).where('room', '=', room).execute();
    await db
      .insertInto('pipworks_games')
      .values({ id: game, room, start_idx: index, started_at: at })
      .execute();
    await addSeats(db, game, place, seats);
  }
  // What has yet to be sent was of a turn that is over.
  if (result || next?.isNewTurn) await db.deleteFrom('pipworks_notices').where('game', '=', game).execute();
  if (result) await addResult(db, game, at, result);
  if (report) {
    const { club, evening, hadBot } = report;
    await addReport(db, game, club, { evening, room, scores: result!.scores, hadBot });
  }
  if (ladder) await db.updateTable('pipworks_games').set({ ladder }).where('id', '=', game).execute();
  if (next) await addNext(db, game, place, next);
}
