import { messageOf } from '../../engine/errors.js';
import { log } from '../log.js';
import type { Store } from '../stores/store.js';
import type { Answer } from './answer.js';

/** Anybody may ask, and a database's own words name its host, user or file. Those go to the log. */
function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (/\bdisk\b.*\bfull\b|no space left/i.test(message)) return 'The database’s disk is full.';
  if (/read-?only/i.test(message)) return 'The database takes no writes.';
  return 'The database cannot be used. The server’s log says why.';
}

/** Answers `/healthz`. It is asked every few seconds, so only a change is logged. */
export function healthOf(store: Pick<Store, 'check'>): () => Promise<Answer> {
  let trouble: string | undefined;
  return async () => {
    try {
      await store.check();
    } catch (error) {
      if (messageOf(error) !== trouble) log('unhealthy', { error });
      trouble = messageOf(error);
      return { status: 503, body: `${causeOf(error)}\n` };
    }
    if (trouble !== undefined) log('healthy');
    trouble = undefined;
    return { body: 'ok\n' };
  };
}
