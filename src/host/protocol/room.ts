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

/** How a room plays, beyond the rules. */
export interface Settings {
  /** Seconds for a move; 0 for no clock. */
  clock: number;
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

/** The token is the only proof of a seat. It is sent once, on the way in. */
export type JoinRequest = { protocol: number; token: string } & (
  | { type: 'create'; ruleset: string; rules: Rules; person: Person }
  /** With `ruleset`, a room of any other game is refused. */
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

/** Its `id` is the same each time that it is sent, so that it is done once. A move has to have one. */
export type RoomRequest = (SeatingRequest | PlayRequest | Question | { type: 'say'; phrase: Phrase }) & {
  id?: string;
};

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
  isPlaying: boolean;
  mayEnd: boolean;
  /** Why the last game was not played out. */
  ended?: 'given-up' | 'too-long';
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
  /** In milliseconds: how long the seat on turn was given, and has left. */
  clock?: { given: number; left: number } | null;
  said?: { seat: number; phrase: Phrase };
}

export type RoomErrorCode =
  | 'bad-request'
  | 'bad-setup'
  | 'bad-name'
  | 'bad-token'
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
