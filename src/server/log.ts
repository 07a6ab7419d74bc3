import { hashOf, newSecret } from './secrets.js';
import { StoreError } from './stores/store.js';

/** Without it, a code could be searched for by its mark. */
const SALT = newSecret();

/** Lines that nobody reads are not piled up past this. */
const MOST_UNREAD_BYTES = 1_000_000;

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
  if (process.stderr.writableLength < MOST_UNREAD_BYTES) process.stderr.write(`${JSON.stringify(line)}\n`);
}

const advised = new Set<string>();

/** For a fault in how the server is set up, which every request would repeat. */
export function adviseOnce(event: string, advice: string): void {
  if (!advised.has(event)) log(event, { advice });
  advised.add(event);
}

/** The first call that is in a file, and not in Node. The message is passed over, as its lines may look like calls. */
function placeOf({ stack = '', message }: Error): string | undefined {
  const calls =
    String(stack)
      .replace(message, '')
      .match(/^ +at .*:\d+:\d+\)?$/gm) ?? [];
  return (calls.find((call) => !/[ (]node:/.test(call)) ?? calls[0])?.trim();
}

/** Such as `EMFILE` or `damaged-save`. */
const CODE = /^(E[A-Z\d_]+|SQLITE_\w+|[a-z]+(-[a-z]+)+)$/;
const MOST_CAUSES = 3;

/** Its message is what `describe` has made of an error on another thread. */
export class DescribedError extends Error {}

/** A database says what is wrong with it, and the kit with a chart. Any other message might quote a hand, so only its kind and place are given. */
export function describe(error: unknown, depth = 0): string {
  if (error instanceof StoreError || error instanceof DescribedError) return error.message;
  if (!(error instanceof Error)) return `A thrown ${typeof error}`;
  const { name, code, cause } = error as NodeJS.ErrnoException;
  if (code === 'bad-definition') return error.message;
  const words = [name, typeof code === 'string' && CODE.test(code) && `(${code})`, placeOf(error)];
  const from = cause !== undefined && depth < MOST_CAUSES ? `, caused by: ${describe(cause, depth + 1)}` : '';
  return words.filter(Boolean).join(' ') + from;
}
