import type { GameSummary } from '../../host/protocol/player.js';
import { FORGOTTEN, type Person, type RoomInfo, type RoomRequest } from '../../host/protocol/room.js';
import type { Say } from '../../locales/speaker.js';
import { SetupError } from '../../engine/errors.js';
import { namePlayers } from '../../table/model/players.js';
import { tryDraft } from '../../table/model/draft.js';
import type { Player } from '../../table/model/scene.js';
import type { Display } from '../../table/model/table-state.js';
import { wordName } from '../players/words.js';
import type { ActiveRoom } from './session/active-room.js';

export type Sheet =
  /** Opens a room, or takes a code. */
  | { type: 'friends' }
  /** Asks for a name, to sit down with. */
  | { type: 'name'; seat?: number }
  | { type: 'seat'; seat: number }
  | { type: 'rules' | 'room' | 'menu' | 'signIn' };

export interface RoomActions {
  /** Without a sheet, it closes the one that is open. */
  open(sheet?: Sheet): void;
  /** Closes the sheet and asks. A refusal is shown as a notice. */
  ask(...requests: RoomRequest[]): void;
  sit(person: Person, seat?: number): void;
  signIn(code: string): void;
  leave(): void;
  copyLink(): void;
  shareLink(): void;
}

/** All that is needed to draw anything of a room. */
export interface RoomScene {
  display: Display;
  active: ActiveRoom;
  room: RoomInfo;
  link: string;
  isCopied: boolean;
  actions: RoomActions;
}

export function mayManage({ seat, host, club }: RoomInfo): boolean {
  return seat !== null && !club?.isReserved && (host ?? seat) === seat;
}

export function titleOf({ display: { say, definition }, room }: RoomScene): string {
  return say(definition.narrator.title(room.options));
}

/** What sitting down in a club's room means. */
export function clubNoteOf({ display: { say }, room }: RoomScene): string {
  if (room.club!.isReserved) return say('room.club.reserved');
  const isAided = room.rules.settings.hints || room.seats.some((occupant) => occupant?.bot);
  return say(isAided ? 'room.club.unrated' : 'room.club.rated');
}

export function allowsSeats({ display, room }: RoomScene, count: number): boolean {
  return count > 1 && !(tryDraft(display.definition.info, room.rules.options, count) instanceof SetupError);
}

export function movingTo(room: RoomInfo, seat: number): RoomRequest {
  const { name, face } = room.seats[room.seat!]!;
  return { type: 'sit', seat, person: { name: name!, face } };
}

/** Each seat of the room by name; `null` for a free one. Bots are named as they will be once the game starts. */
export function occupantsOf({ room, display }: RoomScene): (Player | null)[] {
  const seats = room.seats.map((occupant) => occupant ?? {});
  const company = room.seats.map((occupant) => ({ face: occupant?.face, isAway: occupant?.isAway }));
  return namePlayers(seats, { ...display, company }).map((player, seat) => room.seats[seat] && player);
}

function knownAs(say: Say, name: string | undefined, isOwn: boolean): Partial<Player> {
  if (isOwn) return { name: say('you'), you: true };
  return name === FORGOTTEN ? { name: wordName(say, name) } : {};
}

/** What the room knows of the players of the game on show. Once that is over, they may have changed seats. */
export function companyOf(
  { connection: { shown }, room, isOverDays }: ActiveRoom,
  say: Say,
): Partial<Player>[] {
  return (shown?.seats ?? []).map(({ name }, seat) => {
    const occupant = [room!.seats[seat], ...room!.seats].find((each) => each?.name === name);
    const hasBot = occupant?.isCovered || (name === FORGOTTEN && room!.isPlaying);
    return {
      face: occupant?.face,
      isAway: !isOverDays && !hasBot && (!occupant || occupant.isAway),
      ...(hasBot && { bot: 'medium' }),
      ...knownAs(say, name, seat === shown!.view.seat),
    };
  });
}

export function companyOfPast({ seats, seat: own }: GameSummary, say: Say): Partial<Player>[] {
  return seats.map(({ name, face }, seat) => ({ face, ...knownAs(say, name, seat === own) }));
}
