import { range } from '../../engine/data.js';
import { LONGEST_NAME } from '../../engine/seats.js';
import { FORGOTTEN, type Settings } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { withTable, type AtTable } from '../../tournament/changes.js';
import type { Evening } from '../../tournament/club.js';
import { entrantOf, nameKey, optionsAt, peopleOf, seatsAt } from '../../tournament/people.js';
import { gamesOfSeason, placesOf, type RatedGame } from '../../tournament/rated-games.js';
import { seatIn } from '../../tournament/results.js';
import { playerIn, type Seating, type Start } from '../room/entries.js';
import type { Room } from '../room/room.js';
import { changeSeating, newSeating, optionsOf } from '../room/seating.js';
import type { ServerContext } from '../rooms.js';
import { rulesetNamed } from '../rulesets.js';
import { hashOf, newCode } from '../secrets.js';
import type { AddressUsage } from '../sockets/admission-control.js';
import type { ClubHead } from '../stores/club-store.js';
import type { Result } from '../stores/effects.js';
import type { Identity } from '../stores/player-store.js';
import type { Clubs } from './clubs.js';

/** With no turn clock, whoever is ahead could sit the time out. */
const SETTINGS: Settings = { clock: 60, hints: false, speed: 'normal' };

const shortened = (name: string): string => [...name].slice(0, LONGEST_NAME).join('');

/** No token has this hash, so the seat is only ever reached through the club. */
const holderOf = (room: string, seat: number): string => hashOf(`${room} ${seat}`);

function emptyRoomFor({ cup }: Evening, players: number): Seating {
  if (!cup.settings.game) throw new RoomError('bad-setup', 'The tournament names no game.');
  return newSeating(cup.settings.game.ruleset, { options: optionsAt(cup, players), settings: SETTINGS });
}

/** Where a person has a game to play online, and who sits there. @throws RoomError if they have none. */
function tableOf(
  evening: Evening | undefined,
  name: string | undefined,
): AtTable & { names: string[]; room?: string } {
  const round = evening?.cup.rounds.at(-1);
  const people = evening ? peopleOf(evening.cup) : [];
  const seat = round?.isOnline && seatIn(round, entrantOf(people, name));
  if (!seat || round.tables[seat.table].scores) throw new RoomError('not-allowed');
  const { sides, room } = round.tables[seat.table];
  return {
    round: evening!.cup.rounds.length,
    table: seat.table + 1,
    sides,
    names: seatsAt(people, sides),
    room,
  };
}

function reservedRoom(
  club: string,
  evening: Evening,
  room: string,
  { names, sides }: ReturnType<typeof tableOf>,
): Seating {
  const { settings, rounds } = evening.cup;
  const empty = emptyRoomFor(evening, names.length);
  if (!!rulesetNamed(empty.ruleset).hasTeams?.(optionsOf(empty)) !== names.length > sides.length)
    throw new RoomError('bad-setup', 'The game and the tournament differ on whether there are partners.');
  const match = { evening: evening.id, minutes: settings.minutes, needsWinner: !!rounds.at(-1)!.bracket };
  return {
    ...empty,
    seats: names.map((name, seat) => ({ name: shortened(name), id: holderOf(room, seat) })),
    club: { code: club, title: settings.name, match },
  };
}

/** A club's rooms: those of a round that is played online, and those that count for its ladder. */
export class ClubRooms {
  readonly #context: ServerContext;
  readonly #clubs: Clubs;

  constructor(context: ServerContext, clubs: Clubs) {
    this.#context = context;
    this.#clubs = clubs;
  }

  /** A table's room is opened by the first of its players to come. Resolves to its code. */
  async seat(head: ClubHead, player: string, usage?: AddressUsage): Promise<string> {
    const { name } = await this.#clubs.memberOf(head, player);
    await this.#clubs.commit(head.code, async (latest) => {
      const evening = (await this.#clubs.latestEvening(latest))!;
      const at = tableOf(evening, name);
      if (at.room) return undefined;
      return {
        evenings: [
          { ...evening, cup: withTable(evening.cup, at, (table) => ({ ...table, room: newCode() })) },
        ],
      };
    });
    const evening = (await this.#clubs.latestEvening(head))!;
    const at = tableOf(evening, name);
    if (!at.room) throw new RoomError('stale');
    const { rooms, store } = this.#context;
    const room =
      (await rooms.find(at.room)) ??
      (await this.#open(at.room, reservedRoom(head.code, evening, at.room, at), usage));
    // The organiser's file may name any room.
    if (room.state.seating.club?.code !== head.code) throw new RoomError('not-allowed');
    await store.players.seat(player, holderOf(at.room, at.names.map(nameKey).indexOf(name!)), at.room);
    return at.room;
  }

  /** It has the rules of the latest evening, and whoever asks is its host. */
  async ladderRoom(head: ClubHead, { player, name: own }: Identity, usage?: AddressUsage): Promise<string> {
    const evening = await this.#clubs.latestEvening(head);
    if (!evening) throw new RoomError('not-allowed');
    const { name: key } = await this.#clubs.memberOf(head, player);
    const name =
      peopleOf(evening.cup)
        .flat()
        .find((each) => nameKey(each) === key) ?? own;
    const { format, pairs } = evening.cup.settings;
    const empty = emptyRoomFor(evening, pairs || format === 'rotating' || format === 'heats' ? 4 : 2);
    const seating = { ...empty, host: player, club: { code: head.code, title: evening.cup.settings.name } };
    const hosted = changeSeating(seating, player, { type: 'sit', person: { name: shortened(name) } }, true);
    return (await this.#open(newCode(), hosted, usage)).code;
  }

  /** The season's games, at evenings and in rooms. Those that were struck are among them. */
  async games({ code, season }: ClubHead): Promise<RatedGame[]> {
    const { clubs } = this.#context.store;
    const ids = (await clubs.list(code))
      .filter(({ startedAt }) => startedAt >= season.from)
      .map(({ id }) => id);
    const inRooms = (await clubs.ladderGames(code, season.from)).map(
      ({ id, at, result, start }): RatedGame => {
        const { seating, options }: Start = JSON.parse(start);
        const { scores, winners }: Result = JSON.parse(result!);
        const ruleset = rulesetNamed(seating.ruleset);
        const names = seating.seats
          .map((seat) => playerIn(seat)!.name)
          .map((name) => (name === FORGOTTEN ? '' : name));
        const count = ruleset.hasTeams?.(options) ? 2 : names.length;
        const places = placesOf(scores.slice(0, count), !!ruleset.isLowBest?.(options));
        return {
          id,
          at: at!,
          sides: range(count).map((side) => names.filter((_, seat) => seat % count === side)),
          // A game can be won outright by somebody who is behind.
          places: places.map((place, side) => (winners.includes(side) ? 0 : place + 1)),
          scores: scores.slice(0, count),
        };
      },
    );
    return [...gamesOfSeason({ evenings: await clubs.evenings(code, ids), season }), ...inRooms];
  }

  #open(code: string, seating: Seating, usage?: AddressUsage): Promise<Room> {
    if (usage && !usage.rooms.take()) throw new RoomError('too-many-rooms');
    return this.#context.rooms.create(code, seating);
  }
}
