import { openEmbedded } from './embedded.js';
import { readLocation } from './location.js';
import { openPostgres } from './postgres.js';
import type { Store } from './store.js';
import { reasonOf, StoreError } from './store-error.js';

/** `database` is a file or a PostgreSQL address. An address may hold a password, so no message repeats it. */
export async function openStore(database: string): Promise<Store> {
  const location = readLocation(database);
  const isFile = location.type === 'file';
  try {
    return await (isFile ? openEmbedded(location.path) : openPostgres(location.address));
  } catch (error) {
    throw new StoreError(
      `Cannot open ${isFile ? location.path : 'the PostgreSQL database'}: ${reasonOf(error)}`,
    );
  }
}
