import type { RoomInfo, RoomSeat } from '../../connect/remote/protocol.js';
import type { Limits } from '../limits.js';
import { now } from '../steady-time.js';
import type { Presence } from './presence.js';
import { playerIn, seatOf, type Seating } from './entries.js';
import type { RoomState } from './room-state.js';
import { optionsOf } from './seating.js';

/** What a room's members may do follows from its log and from who is there. */
export interface Situation {
  readonly code: string;
  readonly isStanding: boolean;
  readonly state: RoomState;
  readonly presence: Presence;
  readonly limits: Limits;
}

/** Between games, a standing table keeps no seat for somebody who is away. */
export function seatingNow({ state, isStanding, presence }: Situation): Seating {
  const { seating } = state;
  if (!isStanding || state.playing) return seating;
  const seats = seating.seats.map((sitter) =>
    playerIn(sitter) && presence.isAway(playerIn(sitter)!.id) ? null : sitter,
  );
  return { ...seating, seats };
}

/** A host who is away or has stood up leaves it to everybody. */
function hostOf({ state: { seating }, presence }: Situation): number | null {
  return seating.host && !presence.isAway(seating.host) ? seatOf(seating, seating.host) : null;
}

export function mayManage(room: Situation, id: string): boolean {
  const seat = seatOf(room.state.seating, id);
  return seat !== null && (hostOf(room) ?? seat) === seat;
}

/** When the seat on turn began to be waited for. */
export function waitingSince({ state, presence }: Situation): number {
  return Math.max(state.match!.movedAt, presence.since ?? Infinity);
}

/** Whether this seat's player is away, or has kept the others waiting too long. */
export function isHoldingUp(room: Situation, seat: number): boolean {
  const { state, presence, limits } = room;
  const player = playerIn(state.seating.seats[seat]);
  if (!state.playing || !player || player.isCovered) return false;
  const { turn, phase } = state.playing.game.position;
  const isOnTurn = turn === seat && phase !== 'scored' && !state.seating.rules.settings.clock;
  return (
    presence.isAway(player.id) || (isOnTurn && now() - waitingSince(room) >= 1000 * limits['stall-seconds'])
  );
}

/** Whether a visitor may clear a standing table of a game that all its players have left. */
export function isAbandoned({ state, isStanding, presence, limits }: Situation): boolean {
  return isStanding && !presence.since && now() - state.changedAt >= 60_000 * limits['abandon-minutes'];
}

/** A player may give a game up once bots play for everybody else. */
export function mayEnd(room: Situation, id: string): boolean {
  const { seating, playing } = room.state;
  if (!playing) return false;
  if (seatOf(seating, id) === null) return isAbandoned(room);
  return seating.seats.map(playerIn).every((player) => !player || player.id === id || player.isCovered);
}

export function roomInfoFor(room: Situation, id: string): RoomInfo {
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
    isPlaying: !!state.playing,
    mayEnd: mayEnd(room, id),
    ended: state.outcome?.result.why,
  };
}
