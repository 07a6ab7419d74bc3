import type { RawBuilder } from 'kysely';
import type { Queries } from './tables.js';

/** How processes that share a database hear of each other. Nothing on it is kept, and none of it is a hand. */
export interface Bus {
  publish(message: object): void;
  /** `onGap` is called when messages may have been missed. A stored entry is told as `{ type: 'entry', room, index }`. */
  listen(onMessage: (message: never) => void, onGap: () => void): void;
  /** The same as `publish`, as a part of a statement: it is sent if that is stored. */
  publishing(text: string): RawBuilder<unknown>;
}

export interface WriteOptions {
  /** The room whose log it adds to. */
  room?: string;
  isOneStatement?: boolean;
}

/** All in which the two databases differ. Each query rejects with a `StoreError`. */
export interface Database {
  /** Only where other processes may write too. */
  readonly bus?: Bus;
  readonly read: Queries;
  /** Stores all that `work` does, or none of it. It may be called again, and waits for nothing but its queries. */
  write<Result>(work: (db: Queries) => Promise<Result>, options?: WriteOptions): Promise<Result>;
  close(): Promise<void>;
}

/** Whether a statement changed a row. */
export async function changes(query: {
  executeTakeFirst(): Promise<{
    numInsertedOrUpdatedRows?: bigint;
    numUpdatedRows?: bigint;
    numDeletedRows?: bigint;
  }>;
}): Promise<boolean> {
  const result = await query.executeTakeFirst();
  return !!(result.numInsertedOrUpdatedRows ?? result.numUpdatedRows ?? result.numDeletedRows);
}
