import { messageOf } from '../engine/errors.js';
import { log } from './log.js';
import { RoomFailure } from './room/failure.js';
import type { ServerContext } from './rooms.js';

const EVERY_MS = 1000;
/** If the process that took a game makes no entry in it, any process takes it again after this long. */
const TAKEN_MS = 10_000;
/** A room that is closed is not likely to be mended soon. */
const CLOSED_MS = 600_000;

/** Opens the rooms of games over days in which something is due, so that they go on. Resolves to whether there were any. */
export async function wakeDueRooms({ store, rooms, clock }: ServerContext): Promise<boolean> {
  const due = await store.games.takeDue(clock.date(), clock.date() + TAKEN_MS);
  for (const { id, room } of due) {
    try {
      (await rooms.find(room))?.tick();
    } catch (error) {
      if (!(error instanceof RoomFailure)) throw error;
      await store.games.putOff(id, clock.date() + CLOSED_MS);
    }
  }
  return due.length > 0;
}

/**
 * Looks for stored work every second, and at once again while `work` finds some. A failure is logged when it is new. Returns a
 * function that stops it.
 */
export function keepDoing(name: string, work: () => Promise<boolean | void>): () => void {
  let isStopped = false;
  let trouble: string | undefined;
  let timer = setTimeout(run);
  async function run(): Promise<void> {
    let hasMore = false;
    try {
      hasMore = !!(await work());
      trouble = undefined;
    } catch (error) {
      if (!isStopped && messageOf(error) !== trouble) log(`${name}-failed`, { error });
      trouble = messageOf(error);
    }
    if (!isStopped) timer = setTimeout(run, hasMore ? 0 : EVERY_MS);
  }
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
