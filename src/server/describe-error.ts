import { StoreError } from './stores/store-error.js';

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

/** Its message is what `describeError` has made of an error on another thread. */
export class DescribedError extends Error {}

/** A database says what is wrong with it, and the kit with a chart. Any other message might quote a hand, so only its kind and place are given. */
export function describeError(error: unknown, depth = 0): string {
  if (error instanceof StoreError || error instanceof DescribedError) return error.message;
  if (!(error instanceof Error)) return `A thrown ${typeof error}`;
  const { name, code, cause } = error as NodeJS.ErrnoException;
  if (code === 'bad-definition') return error.message;
  const words = [name, typeof code === 'string' && CODE.test(code) && `(${code})`, placeOf(error)];
  const from =
    cause !== undefined && depth < MOST_CAUSES ? `, caused by: ${describeError(cause, depth + 1)}` : '';
  return words.filter(Boolean).join(' ') + from;
}
