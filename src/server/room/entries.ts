import type { Person, RoomInfo, Rules } from '../../host/protocol/room.js';
import type { Level } from '../../engine/seats.js';
import type { Move, Options } from '../../engine/view.js';
import type { Automatic } from '../../host/state.js';

/** What a room's log holds. These are stored, so every later release has to read them. */

export interface Player extends Person {
  /** A player's id, or the hash of the token of somebody who gave only a name. */
  id: string;
  /** Whether a bot plays for them until they return. */
  isCovered?: boolean;
}

export type Occupant = Player | { bot: Level } | null;

/** All of a room but its game. */
export interface Seating {
  ruleset: string;
  rules: Rules;
  /** The version of the ruleset that `rules` are written for. Left out, it is that of the game before. */
  version?: number;
  seats: Occupant[];
  /** The player who arranges a new room's first game. After it, and at a standing table, all may. */
  host?: string;
  /** The club that opened the room. With a `match` it is a tournament's table, and else it counts for the ladder. */
  club?: {
    code: string;
    title: string;
    match?: { evening: string; minutes: number | null; needsWinner: boolean };
  };
}

/** A log can be read from any start, so a room is opened without its earlier games. */
export interface Start {
  type: 'start';
  /** The game's. Earlier releases wrote none, and it is then only in the list of games. */
  id?: string;
  seating: Seating;
  /** The version of the ruleset, and its options in full. */
  rules: number;
  options: Options;
  /** Only a migration gives one. */
  script?: unknown;
  /** What the dice and the deals follow from. It never leaves the server. */
  secret: string;
  /** What the bots' choices follow from. It has nothing to do with `secret`. */
  seed: string;
}

export interface MoveEntry {
  type: 'move';
  move: Move;
  /** A player's own move has their seat and the id that they gave it. */
  by: { seat: number; id: string } | Automatic;
  /** The version of the ruleset, where it has been raised since the start. */
  rules?: number;
}

export type Entry = (
  | { type: 'seating'; seating: Seating }
  | Start
  | MoveEntry
  | { type: 'end'; seating: Seating; why: RoomInfo['ended'] }
) & {
  /** The id of the request that led to it. A move has its own in `by`. */
  request?: string;
};

export function playerIn(occupant: Occupant | undefined): Player | undefined {
  return occupant && 'id' in occupant ? occupant : undefined;
}

export function playersIn({ seats }: Seating): Player[] {
  return seats.flatMap((occupant) => playerIn(occupant) ?? []);
}

export function isOverDays({ rules }: Seating): boolean {
  return rules.settings.pace === 'days';
}

export function seatOf({ seats }: Seating, id: string): number | null {
  const seat = seats.findIndex((occupant) => playerIn(occupant)?.id === id);
  return seat < 0 ? null : seat;
}
