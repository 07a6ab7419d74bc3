import { yieldToEventLoop } from '../engine/bots/slices.js';
import { serverClock } from './clock.js';
import { log } from './log.js';
import { RoomFailure } from './room/failure.js';
import { RoomState } from './room/room-state.js';
import type { SeatHolder } from './stores/effects.js';
import type { GameKey } from './stores/game-store.js';
import type { Store } from './stores/store.js';
import { StoreError } from './stores/store-error.js';

async function describe(store: Store, game: GameKey): Promise<void> {
  const stored = await store.logs.readGame(game);
  let seats: SeatHolder[] | undefined;
  const { outcome } = await RoomState.read(stored, serverClock, (match) => {
    seats ??= match.holders;
  });
  await store.games.describe(game, stored.rows[0].at, seats!, outcome);
}

/**
 * The last part of a migration: a game's result is known only by replaying it, which is done while the server
 * runs. One that cannot be read now, as its `--game` is not given, is tried again at the next start.
 */
export async function describeEarlierGames(store: Store, isStopped: () => boolean): Promise<void> {
  for (
    let games = await store.games.unread('');
    games.length;
    games = await store.games.unread(games.at(-1)!.id)
  ) {
    for (const game of games) {
      await yieldToEventLoop();
      if (isStopped()) return;
      await describe(store, game).catch((error) => {
        if (error instanceof StoreError) throw error;
        const why = error instanceof RoomFailure ? { reason: error.message } : { error };
        log('game-unread', { room: game.room, ...why });
      });
    }
  }
}
