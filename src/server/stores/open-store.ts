import { messageOf } from '../../engine/errors.js';
import { openEmbedded } from './embedded.js';
import { openPostgres } from './postgres.js';
import { StoreError, type Store } from './store.js';

/** `database` is a file or a PostgreSQL address. An address may hold a password, so no message repeats it. */
export async function openStore(database: string): Promise<Store> {
  const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(database)?.[1];
  const isPostgres = /^postgres(ql)?$/i.test(scheme ?? '');
  if (scheme && !isPostgres)
    throw new StoreError(`Cannot use a ${scheme}:// database: give a file, or a postgres:// address.`);
  try {
    return await (isPostgres ? openPostgres(database) : openEmbedded(database));
  } catch (error) {
    const reason = messageOf(error) || (error as { code: string }).code;
    throw new StoreError(`Cannot open ${isPostgres ? 'the PostgreSQL database' : database}: ${reason}`);
  }
}
