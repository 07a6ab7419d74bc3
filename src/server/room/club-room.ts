import type { RoomInfo } from '../../host/protocol/room.js';
import type { Effects } from '../stores/effects.js';
import { playerIn, playersIn, type Seating } from './entries.js';
import type { RoomContext } from './permissions.js';

/** What differs in a room that a club has opened. */

/** If nobody goes on from the last hand's sum, the game ends after this long. */
const LAST_SUM_MS = 15_000;

/** A tournament's table is kept as it was set until its one game is over. From then on it is a room like any other. */
export function isReserved({ state }: RoomContext): boolean {
  return !!state.seating.club?.match && (state.isLobby || !!state.playing);
}

export function clubOfNextGame(room: RoomContext): Seating['club'] {
  const { club } = room.state.seating;
  return club?.match && !isReserved(room) ? undefined : club;
}

/** It starts by itself, once everybody has come. */
export function isDueToStart(room: RoomContext): boolean {
  const { state, presence } = room;
  const here = (): number => playersIn(state.seating).filter(({ id }) => presence.isHere(id)).length;
  return isReserved(room) && state.isLobby && here() === state.seating.seats.length;
}

/** The milliseconds until the hand under way is the last. */
function timeLeft({ state, clock }: RoomContext): number | undefined {
  const minutes = state.playing && state.seating.club?.match?.minutes;
  return minutes ? Math.max(0, state.startedOn + 60_000 * minutes - clock.date()) : undefined;
}

/** Whether no further hand is dealt. A knockout plays on while it is level. */
export function isTimeUp(room: RoomContext): boolean {
  if (timeLeft(room) !== 0) return false;
  const { phase, state } = room.state.playing!.game.position;
  return (
    phase === 'scored' &&
    !(room.state.seating.club!.match!.needsWinner && state.scores[0] === state.scores[1])
  );
}

export function isLeftAtTimeUp(room: RoomContext): boolean {
  return isTimeUp(room) && room.clock.now() - room.state.movedAt >= LAST_SUM_MS;
}

/** What the club gets of a game that has just been played out. */
export function clubEffects({ state }: RoomContext, isByBot: boolean): Pick<Effects, 'report' | 'ladder'> {
  const { seating, hasBotMoved, hasHints } = state.match!;
  if (!seating.club) return {};
  const { code, match } = seating.club;
  const hadBot = isByBot || hasBotMoved || !seating.seats.every(playerIn);
  if (match) return { report: { club: code, evening: match.evening, hadBot } };
  return hadBot || hasHints ? {} : { ladder: code };
}

export function clubInfo(room: RoomContext): Pick<RoomInfo, 'club' | 'endsIn'> {
  const club = clubOfNextGame(room);
  return club ? { club: { title: club.title, isReserved: !!club.match }, endsIn: timeLeft(room) } : {};
}
