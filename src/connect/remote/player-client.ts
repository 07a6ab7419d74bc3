import type { AnswerOf, FieldsOf, PlayerCall } from '../../host/protocol/player.js';
import type { RoomReply } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';

const ANSWER_MS = 20_000;
/** Every call may be made twice, so one that finds no server is tried again after each of these. */
const WAITS_MS = [300, 1000, 2000];

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** One device's calls to a server, outside any room. */
export class PlayerClient {
  readonly #closing = new AbortController();

  constructor(
    readonly server: URL,
    readonly secret?: string,
  ) {}

  /** @throws RoomError */
  async call<Type extends PlayerCall>(type: Type, fields: FieldsOf<Type>): Promise<AnswerOf<Type>> {
    const body = JSON.stringify({ type, secret: this.secret, ...fields });
    for (let tries = 0; ; tries++) {
      const reply = await this.#post(body);
      if (reply.ok) return reply.answer as AnswerOf<Type>;
      // The answer to the first try was lost.
      if (tries && type === 'forget' && reply.code === 'bad-secret') return undefined as AnswerOf<Type>;
      const isPassing = reply.code === 'unreachable' || reply.code === 'unavailable';
      if (!isPassing || tries === WAITS_MS.length) throw new RoomError(reply.code, reply.detail);
      await wait(WAITS_MS[tries]);
    }
  }

  /** Every page of a list, one after another. A long list outruns the server's limit, and then waits for it. */
  async all<Item extends { id: string }>(
    page: (before: string | undefined) => Promise<Item[]>,
    onPage?: (count: number) => void,
  ): Promise<Item[]> {
    const items: Item[] = [];
    for (;;) {
      const more = await page(items.at(-1)?.id).catch((error: RoomError) => {
        if (error.code !== 'too-fast') throw error;
        return wait(WAITS_MS[1]);
      });
      if (more && !more.length) return items;
      items.push(...(more ?? []));
      onPage?.(items.length);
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
      const response = await fetch(new URL('player', this.server), {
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
