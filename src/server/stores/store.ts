import { messageOf } from '../../engine/errors.js';

/** One entry of a room's log. `at` is in milliseconds since 1970, and `text` is JSON. */
export interface Row {
  index: number;
  at: number;
  text: string;
}

/** The hash of the token in each seat; `null` for a bot. */
export type Holders = (string | null)[];

/** How a game came out. One that was not played out has `why`, the scores as they stood, and no winners. */
export interface Result {
  scores: number[];
  winners: number[];
  why?: 'given-up' | 'too-long';
}

/** What an entry does to the list of games. Both are stored, or neither. `start` is the index of a game's first entry. */
export type GameChange = { holders: Holders } | { start: number; result: Result };

/** A game that schema 1 stored, whose seats and result are known only to its log. */
export interface UnreadGame {
  id: string;
  room: string;
  start: number;
}

/** How processes that share a database hear of each other. Nothing on it is kept, and none of it is a hand. */
export interface Bus {
  publish(message: object): void;
  /** `onGap` is called when messages may have been missed. A stored entry is told as `{ type: 'entry', room, index }`. */
  listen(onMessage: (message: never) => void, onGap: () => void): void;
  /** The last index of each of these rooms that is there, to make up for what was missed. */
  lastIndexes(rooms: string[]): Promise<Map<string, number>>;
}

/** Each room is a log. A lobby is a room in which no game has been started. Whatever has resolved is on the disk. */
export interface Store {
  /** Only where other processes may write too. */
  readonly bus?: Bus;
  /** False if there is such a room already. */
  create(room: string, first: Row): Promise<boolean>;
  /** False unless the log ends just before this index. That settles every race. */
  append(room: string, row: Row, game?: GameChange): Promise<boolean>;
  /** The log from the room's latest start, as it is at one moment; `undefined` if there is no such room. */
  readLatest(room: string): Promise<{ from: number; rows: Row[] } | undefined>;
  read(room: string, from: number): Promise<Row[]>;
  /** Gives a room this second name, unless it has one. Returns whether it now has this one. */
  claim(room: string, name: string): Promise<boolean>;
  countLobbies(): Promise<number>;
  /** Those that have gone longest without a change come first. */
  oldestLobbies(count: number): Promise<string[]>;
  deleteLobby(room: string): Promise<boolean>;
  /** Deletes some of those whose last entry is older than this, and returns how many. */
  expire(which: 'lobbies' | 'rooms', before: number): Promise<number>;
  /** Some of them, in the order of their ids, from after this one. */
  unreadGames(after: string): Promise<UnreadGame[]>;
  describeGame(id: string, holders: Holders, end?: { at: number; result: Result }): Promise<void>;
  /** Rejects if the database does not answer, or has stopped taking writes. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** Its message is fit for the log, and for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** A failure to connect to a name with several addresses has only a code. */
export const reasonOf = (error: unknown): string => messageOf(error) || (error as { code: string }).code;

export function asStoreError(error: unknown): never {
  throw new StoreError(reasonOf(error));
}
