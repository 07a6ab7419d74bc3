import type { Call } from '../../host/protocol/player.js';
import type { RoomReply } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';

const ANSWER_MS = 20_000;
/** Every call may be made twice, so one that finds no server is tried again after each of these. */
const WAITS_MS = [300, 1000, 2000];

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** One device's calls to a `path` of a server, outside any room. */
export class CallClient<Calls extends Record<keyof Calls, Call<object, unknown>>> {
  readonly #path: string;
  readonly #closing = new AbortController();

  constructor(
    path: string,
    readonly server: URL,
    readonly secret?: string,
  ) {
    this.#path = path;
  }

  /** @throws RoomError */
  async call<Type extends keyof Calls>(
    type: Type,
    fields: Calls[Type]['fields'],
  ): Promise<Calls[Type]['answer']> {
    const body = JSON.stringify({ type, secret: this.secret, ...fields });
    for (let tries = 0; ; tries++) {
      const reply = await this.#post(body);
      if (reply.ok) return reply.answer;
      // The answer to the first try was lost.
      if (tries && type === 'forget' && reply.code === 'bad-secret') return undefined;
      const isPassing = reply.code === 'unreachable' || reply.code === 'unavailable';
      if (!isPassing || tries === WAITS_MS.length) throw new RoomError(reply.code, reply.detail);
      await wait(WAITS_MS[tries]);
    }
  }

  close(): void {
    this.#closing.abort();
  }

  /** As plain text, it needs no preflight. */
  async #post(body: string): Promise<RoomReply> {
    const { signal: closing } = this.#closing;
    if (closing.aborted) return { ok: false, code: 'closed' };
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, ANSWER_MS);
    closing.addEventListener('abort', abort);
    try {
      const response = await fetch(new URL(this.#path, this.server), {
        method: 'POST',
        body,
        signal: request.signal,
      });
      return await response.json();
    } catch {
      return closing.aborted
        ? { ok: false, code: 'closed' }
        : { ok: false, code: 'unreachable', detail: `It was looked for at ${this.server}` };
    } finally {
      clearTimeout(timer);
      closing.removeEventListener('abort', abort);
    }
  }
}
