import { FORGOTTEN } from '../../host/protocol/room.js';
import { decideForgotten } from '../room/decide.js';
import { RoomFailure } from '../room/failure.js';
import type { ServerContext } from '../rooms.js';
import type { Sitting } from '../stores/player-store.js';

/** A player with thousands of games is answered after this long, and the rest is done meanwhile. */
const LONGEST_WAIT_MS = 5000;

/** An entry with nothing left of this person. One that cannot be read is blanked where it names them. */
function without(holder: string, text: string): string {
  const nobody = { name: FORGOTTEN, id: '', isCovered: true };
  try {
    return JSON.stringify(JSON.parse(text), (_, value) =>
      value === holder ? undefined : value?.id === holder ? nobody : value,
    );
  } catch {
    return text.includes(holder) ? '' : text;
  }
}

/** Forgets players. The first write shuts them out; their name is then taken from each room's log, which a restart takes up. */
export class Forgetting {
  readonly #context: ServerContext;
  readonly #running = new Map<string, Promise<void>>();

  constructor(context: ServerContext) {
    this.#context = context;
  }

  async forget(player: string): Promise<void> {
    const { store, rooms, clock } = this.#context;
    const devices = await store.players.devicesOf(player);
    await store.players.retire(player, clock.date());
    rooms.dropDevices(devices.map(({ id }) => id));
    // What fails here is tried again.
    await Promise.race([this.#erase(player).catch(() => undefined), clock.wait(LONGEST_WAIT_MS)]);
  }

  /** Finishes what a process has left undone. */
  async resume(): Promise<void> {
    const { store, clock } = this.#context;
    for (const player of await store.players.retiredBy(clock.date() - LONGEST_WAIT_MS))
      await this.#erase(player);
  }

  #erase(player: string): Promise<void> {
    const { players } = this.#context.store;
    const work = async (): Promise<void> => {
      for (const sitting of await players.sittingsOf(player)) await this.#eraseFrom(sitting);
      await players.erase(player);
    };
    if (!this.#running.has(player))
      this.#running.set(
        player,
        work().finally(() => this.#running.delete(player)),
      );
    return this.#running.get(player)!;
  }

  /** They leave the room first, so that no later entry can carry their name on. */
  async #eraseFrom(sitting: Sitting): Promise<void> {
    const { store, rooms } = this.#context;
    const { room: code, holder } = sitting;
    try {
      const room = await rooms.find(code);
      await room?.commit(() => decideForgotten(room, holder));
    } catch (error) {
      if (!(error instanceof RoomFailure)) throw error;
    }
    await store.players.eraseSitting(sitting, (text) => without(holder, text));
    rooms.reload(code);
  }
}
