import type { RoomInfo, RoomSeat } from '../../host/protocol/room.js';
import { clubInfo } from './club-room.js';
import { playerIn, seatOf } from './entries.js';
import {
  hostOf,
  isHoldingUp,
  mayEnd,
  seatingNow,
  timeToClear,
  timeToCover,
  type RoomContext,
} from './permissions.js';
import { optionsOf } from './seating.js';

export function roomInfoFor(room: RoomContext, id: string): RoomInfo {
  const { code, isStanding, state, presence } = room;
  const seating = seatingNow(room);
  const own = seatOf(seating, id);
  const describe = (seat: number): RoomSeat | null => {
    const player = playerIn(seating.seats[seat]);
    if (!player) return seating.seats[seat];
    return {
      name: player.name,
      face: player.face,
      isAway: presence.absenceOf(player.id),
      isCovered: !!state.playing && !!player.isCovered,
      mayCover: own !== null && own !== seat && isHoldingUp(room, seat),
    };
  };
  return {
    code,
    ruleset: seating.ruleset,
    isStanding,
    rules: seating.rules,
    options: state.playing?.game.setup.options ?? optionsOf(seating),
    seats: seating.seats.map((_, seat) => describe(seat)),
    seat: own,
    host: hostOf(room),
    watchers: presence.watchers,
    arriving: presence.arriving,
    isPlaying: !!state.playing,
    mayEnd: mayEnd(room, id),
    mayEndIn: timeToClear(room),
    dueIn: timeToCover(room),
    ended: state.outcome?.result.why,
    ...clubInfo(room),
  };
}
