import pino from 'pino';
import { describeError } from './describe-error.js';
import { hashOf, newSecret } from './secrets.js';

/** Without it, a code could be searched for by its hash. */
const SALT = newSecret();

/** Lines that nobody reads are not piled up past this. */
const MOST_UNREAD_BYTES = 1_000_000;

const logger = pino(
  {
    base: null,
    // Events have no levels, so a line starts with its time.
    formatters: { level: () => ({}) },
    timestamp: () => `"time":"${new Date().toISOString()}"`,
    // A room's code opens the room.
    serializers: { room: (code) => hashOf(SALT + code).slice(0, 6), error: describeError },
  },
  { write: (line) => process.stderr.writableLength < MOST_UNREAD_BYTES && process.stderr.write(line) },
);

/** One line of JSON. */
export function log(
  event: string,
  facts?: { room?: string; error?: unknown; [fact: string]: unknown },
): void {
  logger.info({ event, ...facts });
}

const advised = new Set<string>();

/** For a fault in how the server is set up, which every request would repeat. */
export function adviseOnce(event: string, advice: string): void {
  if (!advised.has(event)) log(event, { advice });
  advised.add(event);
}
