import { messageOf } from '../../engine/errors.js';

/** One entry of a room's log. `at` is in milliseconds since 1970, and `text` is JSON. */
export interface Row {
  index: number;
  at: number;
  text: string;
}

/** How processes that share a database hear of each other. Nothing on it is kept, and none of it is a hand. */
export interface Bus {
  publish(message: object): void;
  /** `onGap` is called when messages may have been missed. A stored entry is told as `{ type: 'entry', room, index }`. */
  listen(onMessage: (message: never) => void, onGap: () => void): void;
  /** The last index of each of these rooms that is there, to make up for what was missed. */
  lastIndexes(rooms: string[]): Promise<Map<string, number>>;
}

/** Each room is a log. Whatever has resolved is on the disk. */
export interface Store {
  /** Only where other processes may write too. */
  readonly bus?: Bus;
  /** False if there is such a room already. */
  create(room: string, first: Row): Promise<boolean>;
  /** False unless the log ends just before this index. That settles every race. */
  append(room: string, row: Row): Promise<boolean>;
  read(room: string, from: number): Promise<Row[]>;
  deleteBefore(room: string, index: number): Promise<void>;
  /** Deletes some of the rooms whose last entry is older than this, and returns how many. */
  expire(before: number): Promise<number>;
  countRooms(): Promise<number>;
  /** Rejects if the database does not answer. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** Its message is fit for the log, and for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

export function asStoreError(error: unknown): never {
  // A failure to connect to a name with several addresses has only a code.
  throw error instanceof StoreError
    ? error
    : new StoreError(messageOf(error) || (error as { code: string }).code);
}
