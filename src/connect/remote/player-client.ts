import type { PlayerCalls } from '../../host/protocol/player.js';
import type { RoomError } from '../../host/protocol/room-error.js';
import { CallClient, wait } from './call-client.js';

const PAUSE_MS = 1000;

/** A player's calls to a server. */
export class PlayerClient extends CallClient<PlayerCalls> {
  constructor(server: URL, secret?: string) {
    super('player', server, secret);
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
        return wait(PAUSE_MS);
      });
      if (more && !more.length) return items;
      items.push(...(more ?? []));
      onPage?.(items.length);
    }
  }
}
