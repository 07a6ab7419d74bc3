import { messageOf } from '../engine/errors.js';
import { hashOf, newSecret } from './secrets.js';
import { StoreError } from './stores/store.js';

/** Without it, a code could be searched for by its mark. */
const SALT = newSecret();

/** One line of JSON. A room's code opens the room, so only a mark that stands for it is written. */
export function log(
  event: string,
  { room, error, ...facts }: { room?: string; error?: unknown; [fact: string]: unknown } = {},
): void {
  const line = {
    time: new Date().toISOString(),
    event,
    ...(room && { room: hashOf(SALT + room).slice(0, 6) }),
    ...facts,
    ...(error !== undefined && { error: describe(error) }),
  };
  process.stderr.write(`${JSON.stringify(line)}\n`);
}

const advised = new Set<string>();

/** For a fault in how the server is set up, which every request would repeat. */
export function adviseOnce(event: string, advice: string): void {
  if (!advised.has(event)) log(event, { advice });
  advised.add(event);
}

/** A database says what is wrong with it. Any other message might quote a hand, so only its place is given. */
function describe(error: unknown): string {
  if (error instanceof StoreError) return messageOf(error);
  const place = error instanceof Error ? error.stack?.split('\n').find((line) => /^\s+at /.test(line)) : '';
  return `${error instanceof Error ? error.name : 'Error'} ${place?.trim() ?? ''}`.trim();
}
