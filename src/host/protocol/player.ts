import type { SavedGame } from '../../engine/game.js';
import type { Piece } from '../../engine/manifest.js';
import type { Level, Seat } from '../../engine/seats.js';
import type { Options } from '../../engine/view.js';
import type { Question } from './game.js';
import type { Person, RoomInfo, RoomPace, RoomUpdate } from './room.js';

/** What a player's device asks of a server outside any room: one JSON request to `POST /player`, and a `RoomReply`. */

export const LINK_CODE = { length: 8, minutes: 10 };
export const RECOVERY_KEY_LENGTH = 25;
/** How many games a page of the list has. */
export const PAGE = { usual: 100, most: 200 };

/** How many results come with the home screen. */
export const FIRST_RESULTS = 20;

/** A room's code is shorter, so either can stand in an address. */
export const isGameId = (code: string): boolean => /^[\da-f]{32}$/i.test(code);

/** Times are ISO 8601 text. */
export interface Profile extends Person {
  id: string;
  createdAt: string;
  hasRecoveryKey: boolean;
}

export interface Device {
  id: string;
  /** Such as "iPhone". */
  label: string;
  addedAt: string;
  /** To within a day. */
  usedAt: string;
  /** Whether it is the one that asks. */
  isThis: boolean;
  /** The address that its push messages go to. */
  push?: string;
}

export interface PlayedSeat extends Seat {
  face?: number;
}

/** A room in which the player has a seat, and no game has been started. */
export interface Lobby {
  code: string;
  ruleset: string;
  options: Options;
  pace: RoomPace;
  /** `null` for a free one. */
  seats: (PlayedSeat | null)[];
  seat: number;
}

/** One of a player's games. */
export interface GameSummary extends Lobby {
  id: string;
  seats: PlayedSeat[];
  startedAt: string;
  /** Absent while the game is on. */
  endedAt?: string;
  /** Why it was not played out. */
  ended?: RoomInfo['ended'];
  yourTurn: boolean;
  scores: number[];
  winners: number[];
  /** While it is on: the seat that is waited for, and when a bot takes that seat. */
  turn?: number | null;
  dueAt?: string;
  /** A few of the pieces on the table, and the player's own. */
  pieces?: Piece[];
  hand?: string[];
}

/** Of the games that were played out. A draw among all is no win. */
export interface Totals {
  games: number;
  wins: number;
}

/** How the player has fared against another, and how often the two were partners. */
export interface Standing extends Person, Totals {
  /** On a device, the bots of one level are a rival too. */
  bot?: Level;
  losses: number;
  together: number;
}

/** A club that the player organises, or in which their phone has taken a `name`. */
export interface Membership {
  code: string;
  name?: string;
}

export interface Home {
  player: Profile;
  underWay: GameSummary[];
  lobbies: Lobby[];
  results: GameSummary[];
  totals: Totals;
  rivals: Standing[];
}

/** As a browser's `PushSubscription.toJSON()` gives it. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** What a push message holds. It names no piece. */
export interface TurnMessage {
  /** Where the game is played, from the server's own page. */
  path: string;
  game: string;
  title: string;
  others: string[];
}

export interface Page {
  /** The id of the last game on the page before. */
  before?: string;
  limit?: number;
}

export type Call<Fields, Answer = void> = { fields: Fields; answer: Answer };

/** A device makes its own secret, so a request that is sent again finds what the first one made. */
export interface PlayerCalls {
  create: Call<{ person: Person; device: string }, Profile>;
  /** `code` is a link code or a recovery key. */
  link: Call<{ code: string; device: string }, Profile>;
  /** What game a room has. It needs no secret. */
  find: Call<{ code: string }, { code: string; ruleset: string; options: Options }>;
  profile: Call<object, Profile>;
  rename: Call<{ person: Person }, Profile>;
  home: Call<object, Home>;
  games: Call<Page & { isOver?: boolean }, GameSummary[]>;
  record: Call<{ game: string }, SavedGame>;
  /** A few games at a time, each with its record if it has one. */
  export: Call<{ before?: string }, (GameSummary & { record?: SavedGame })[]>;
  /** A finished game's last position, and its review. */
  recall: Call<{ game: string }, { game: GameSummary; update: RoomUpdate }>;
  ask: Call<{ game: string; question: Question }, unknown>;
  linkCode: Call<object, string>;
  recoveryKey: Call<object, string>;
  devices: Call<object, Device[]>;
  clubs: Call<object, Membership[]>;
  removeDevice: Call<{ device: string }>;
  /** Seats that were taken with only a name. */
  adopt: Call<{ seats: { token: string; code?: string }[] }>;
  /** Takes over the games and devices of the player with this other secret. */
  merge: Call<{ other: string }>;
  pushKey: Call<object, string>;
  subscribe: Call<{ subscription: Subscription | null }>;
  forget: Call<object>;
}

export type PlayerCall = keyof PlayerCalls;
export type FieldsOf<Type extends PlayerCall> = PlayerCalls[Type]['fields'];
export type AnswerOf<Type extends PlayerCall> = PlayerCalls[Type]['answer'];
