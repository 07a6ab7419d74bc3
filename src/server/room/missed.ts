import type { RoomUpdate } from '../../host/protocol/room.js';
import type { LogStore } from '../stores/log-store.js';
import { isOverDays, seatOf } from './entries.js';
import type { RoomContext } from './permissions.js';
import { RoomState } from './room-state.js';

/** Of a long absence, only the latest moves are shown one by one. */
const MOST_MOVES = 40;

/**
 * What somebody has not seen of a game over days, as they would have been told it: the position at which they left, the end
 * of each round since, and the latest moves. The present position is not among them.
 */
export async function missedBy(
  room: RoomContext,
  id: string,
  seen: number,
  logs: LogStore,
): Promise<RoomUpdate[]> {
  const { match } = room.state;
  const seat = match && seatOf(match.seating, id);
  if (!match || seat === null || !isOverDays(match.seating)) return [];
  const latest = match.state.version;
  const left = Math.max(seen, match.start, match.lastMovedAt[seat!] ?? 0);
  if (left >= latest) return [];

  const missed: RoomUpdate[] = [];
  const log = await logs.readGame({ id: match.id, room: room.code, start: match.start });
  await RoomState.read(log, room.clock, (replayed) => {
    const { version, position } = replayed.state;
    const isWanted = !missed.length || position.phase === 'scored' || version >= latest - MOST_MOVES;
    if (version < left || version >= latest || !isWanted) return;
    const update = replayed.updateFor(id);
    missed.push({ ...update, previous: missed.at(-1)?.version ?? update.previous });
  });
  return missed;
}
