import type { ServerClock } from '../clock.js';
import type { Limits } from '../limits.js';
import type { Presence } from './presence.js';
import { isOverDays, playerIn, playersIn, seatOf, type Seating } from './entries.js';
import { patienceIn } from './progress.js';
import type { RoomState } from './room-state.js';

/** What a room's members may do follows from its log and from who is there. */
export interface RoomContext {
  readonly code: string;
  readonly isStanding: boolean;
  readonly state: RoomState;
  readonly presence: Presence;
  readonly limits: Limits;
  readonly clock: ServerClock;
}

/** Between games, a standing table keeps no seat for somebody who is away. */
export function seatingNow({ state, isStanding, presence }: RoomContext): Seating {
  const { seating } = state;
  if (!isStanding || state.playing) return seating;
  const seats = seating.seats.map((occupant) =>
    playerIn(occupant) && presence.isAway(playerIn(occupant)!.id) ? null : occupant,
  );
  return { ...seating, seats };
}

/** A host who is away or has stood up leaves it to everybody. */
export function hostOf({ state: { seating }, presence }: RoomContext): number | null {
  return seating.host && !presence.isAway(seating.host) ? seatOf(seating, seating.host) : null;
}

export function mayManage(room: RoomContext, id: string): boolean {
  const seat = seatOf(room.state.seating, id);
  return seat !== null && (hostOf(room) ?? seat) === seat;
}

/** When the seat on turn began to be waited for. */
export function waitingSince({ state, presence }: RoomContext): number {
  return isOverDays(state.seating) ? state.movedAt : Math.max(state.movedAt, presence.since ?? Infinity);
}

/** The milliseconds until a bot takes the seat on turn, over days. They go by the date, which runs on while a machine sleeps. */
export function timeToCover({ state, clock }: RoomContext): number | undefined {
  const patience = state.playing && patienceIn(state.playing, state.seating);
  return patience && Math.max(0, state.changedOn + patience - clock.date());
}

/** Whether this seat's player is away, or has kept the others waiting too long. Over days, only the agreed time counts. */
export function isHoldingUp(room: RoomContext, seat: number): boolean {
  const { state, presence, limits, clock } = room;
  const player = playerIn(state.seating.seats[seat]);
  if (!state.playing || !player || player.isCovered || isOverDays(state.seating)) return false;
  const { turn, phase } = state.playing.game.position;
  const isOnTurn = turn === seat && phase !== 'scored' && !state.seating.rules.settings.clock;
  return (
    presence.isAway(player.id) ||
    (isOnTurn && clock.now() - waitingSince(room) >= 1000 * limits['stall-seconds'])
  );
}

/** The milliseconds until a visitor may clear a standing table of a game that all its players have left. */
export function timeToClear({ state, isStanding, presence, limits, clock }: RoomContext): number | undefined {
  if (!isStanding || !state.playing || presence.isAttended) return undefined;
  const { seating } = state;
  const agreed = isOverDays(seating) ? 1000 * seating.rules.settings.clock : 0;
  return Math.max(0, state.changedAt + agreed + 60_000 * limits['abandon-minutes'] - clock.now());
}

/** A player may give a game up once bots play for everybody else. */
export function mayEnd(room: RoomContext, id: string): boolean {
  const { seating, playing } = room.state;
  if (!playing) return false;
  if (seatOf(seating, id) === null) return timeToClear(room) === 0;
  return playersIn(seating).every((player) => player.id === id || player.isCovered);
}
