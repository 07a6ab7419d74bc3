import { yieldToEventLoop } from '../engine/bots/slices.js';
import { serverClock } from './clock.js';
import { log } from './log.js';
import { holdersOf, type Start } from './room/entries.js';
import { RoomFailure } from './room/failure.js';
import { RoomState } from './room/room-state.js';
import { StoreError, type Store, type UnreadGame } from './stores/store.js';

async function describe(store: Store, { id, room, start }: UnreadGame): Promise<void> {
  const rows = await store.read(room, start);
  const { outcome } = await RoomState.read(rows, start, serverClock);
  const { seating }: Start = JSON.parse(rows[0].text);
  await store.describeGame(id, holdersOf(seating), outcome);
}

/**
 * The last part of the migration from schema 1: a game's result is known only by replaying it, which is done while the server
 * runs. One that cannot be read now, as its `--game` is not given, is tried again at the next start.
 */
export async function describeEarlierGames(store: Store, isStopped: () => boolean): Promise<void> {
  for (
    let games = await store.unreadGames('');
    games.length;
    games = await store.unreadGames(games.at(-1)!.id)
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
