import type { Level } from '../../engine/seats.js';
import type { Options, View } from '../../engine/view.js';
import type { MoveRequest, Question, Update } from './game.js';
import type { Speed } from './speed.js';

/** What passes between a server and its clients. Pages keep their own copy of the scripts, so a change must suit older ones. */

/** Raised when older clients could not read what is sent. Those of protocol 1 take each `RoomMessage` as JSON text. */
export const PROTOCOL = 2;
/** The protocols that a server speaks. */
export const PROTOCOLS = [1, PROTOCOL];

/** The longest request, as JSON text. */
export const MOST_CHARACTERS = 4096;

export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 10;

export const PHRASES = ['hello', 'ready', 'luck', 'well', 'thanks', 'oops', 'moment', 'again'] as const;
export type Phrase = (typeof PHRASES)[number];

export const PACES = ['live', 'days'] as const;
/** Over days, nobody need be connected. */
export type RoomPace = (typeof PACES)[number];

export const DAY_SECONDS = 86_400;
/** What `clock` may be, and what a game over days has without one. */
export const CLOCK_SECONDS = { least: 1, live: 3600, days: 14 * DAY_SECONDS, usual: 3 * DAY_SECONDS };

/** At normal speed: how long a table keeps a sum or a result on show, and takes to catch up after that. No clock runs meanwhile. */
export const HOLD_MS = { sum: 7000, catchingUp: 2500 };

/** It stands for the name of a player who has been forgotten. */
export const FORGOTTEN = '?';

/** How a room plays, beyond the rules. */
export interface Settings {
  /** Seconds for a move; 0 for no clock. Over days, a bot takes the seat after them. */
  clock: number;
  /** Left out, it is `live`. */
  pace?: RoomPace;
  hints: boolean;
  speed: Speed;
}

/** A room's game as it was asked for. What is left out follows from the rest, and from the number of seats. */
export interface Rules {
  options: Record<string, unknown>;
  settings: Settings;
}

export interface Person {
  name: string;
  /** Which of the characters shows their face. */
  face?: number;
}

/** Who is at the other end. They are sent once, on the way in. */
export interface Credentials {
  /** The proof of a seat that was taken with only a name. */
  token: string;
  /** A player's, whose seats go with them from device to device. */
  secret?: string;
  /** The version last shown here. With it, a game over days is told from there, or from the seat's last move. */
  seen?: number;
}

export type JoinRequest = Credentials & { protocol: number } & (
    | { type: 'create'; ruleset: string; rules: Rules; person: Person }
    /** With `ruleset`, a room of any other game is refused. A player may give the id of one of their games for its code. */
    | { type: 'enter'; code: string; ruleset?: string }
    /** A standing table, which is opened if it is not there. */
    | { type: 'visit'; name: string; ruleset: string; rules: Rules }
  );

/** These are for between games. The seat after the last is a new one. */
export type SeatingRequest =
  | { type: 'sit'; person: Person; seat?: number }
  | { type: 'stand' }
  | { type: 'arrange'; seat: number; to: Level | 'free' | 'removed' }
  | { type: 'configure'; rules: Rules };

export type PlayRequest =
  | (MoveRequest & { id: string })
  | { type: 'start' | 'end' }
  /** Hands a seat to a bot, and takes one's own back. */
  | { type: 'cover'; seat: number }
  | { type: 'return' };

/** These are not stored. */
export type PassingRequest =
  | { type: 'say'; phrase: Phrase }
  /** Whether this watcher is giving their name, to sit down. */
  | { type: 'arrive'; isArriving: boolean }
  /** A watcher has become a player since they came in. */
  | { type: 'identify'; secret: string };

/** Its `id` is the same each time that it is sent, so that it is done once. A move has to have one. */
export type RoomRequest = (SeatingRequest | PlayRequest | Question | PassingRequest) & { id?: string };

export interface RoomSeat extends Partial<Person> {
  bot?: Level;
  /** Left out while the server cannot tell. */
  isAway?: boolean;
  /** Whether a bot plays for this person until they return. */
  isCovered?: boolean;
  /** Whether whoever is told this may hand the seat to a bot. */
  mayCover?: boolean;
}

/** A room, as one connection may know it. */
export interface RoomInfo {
  code: string;
  ruleset: string;
  isStanding: boolean;
  rules: Rules;
  /** The options in full. */
  options: Options;
  /** `null` for a free one. */
  seats: (RoomSeat | null)[];
  seat: number | null;
  /** The one seat that may arrange and start the game; `null` where all may. */
  host: number | null;
  watchers: number;
  /** How many of them are about to sit down. */
  arriving: number;
  isPlaying: boolean;
  mayEnd: boolean;
  /** At a standing table that the players have left: the milliseconds until a visitor may end their game. */
  mayEndIn?: number;
  /** Over days: the milliseconds until a bot takes the seat on turn. */
  dueIn?: number;
  /** Why the last game was not played out. */
  ended?: 'given-up' | 'too-long' | 'time-up';
  /** In a room that a club has opened. One that `isReserved` is a tournament's table, and any other counts for the ladder. */
  club?: { title: string; isReserved: boolean };
  /** At a tournament's table: the milliseconds until the hand under way is the last. */
  endsIn?: number;
}

/** The moves are in the view, between rounds too. A room's luck has no seed to give away. */
export interface RoomUpdate<V extends View = View> extends Omit<Update<V>, 'moves' | 'deadline' | 'seed'> {
  /** The version that `cause` led on from. */
  previous: number;
}

/** What is left out has not changed. */
export interface RoomMessage<V extends View = View> {
  room?: RoomInfo;
  /** `null` where the room has no game. */
  update?: RoomUpdate<V> | null;
  /** What led up to it since the seat last looked: that position, each round's end, and the latest moves. */
  missed?: RoomUpdate<V>[];
  /** Set on the way in, if a bot has had the seat until now. */
  wasCovered?: true;
  /** In milliseconds: how long the seat on turn was given, and has left. */
  clock?: { given: number; left: number } | null;
  said?: { seat: number; phrase: Phrase };
}

export type RoomErrorCode =
  | 'bad-request'
  | 'bad-setup'
  | 'bad-name'
  | 'bad-token'
  | 'bad-secret'
  | 'bad-code'
  | 'no-club'
  | 'no-game'
  | 'no-room'
  | 'other-game'
  | 'other-version'
  | 'origin'
  | 'seat-taken'
  | 'started'
  | 'not-allowed'
  | 'stale'
  | 'illegal-move'
  | 'too-large'
  | 'too-fast'
  | 'too-long'
  | 'too-many-rooms'
  | 'too-many-connections'
  | 'damaged'
  | 'game-missing'
  | 'rules-failed'
  | 'unavailable'
  | 'unreachable'
  | 'closed';

/** `detail` speaks only of what the request itself held. */
export type RoomReply<Answer = unknown> =
  { ok: true; answer?: Answer } | { ok: false; code: RoomErrorCode; detail?: string };
