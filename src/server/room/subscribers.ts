import type { RoomMessage } from '../../connect/remote/protocol.js';
import { now } from '../steady-time.js';
import { playerIn } from './entries.js';
import type { NextMove } from './next-move.js';
import { isAbandoned, isHoldingUp, roomInfoFor, type Situation } from './permissions.js';

/** One connection to a room. */
export interface Member {
  /** The hash of its token. Its seat, if it has one, is the seat with this id. */
  readonly id: string;
  /** `news` is JSON text. */
  tell(roomMessage: string): void;
  drop(): void;
}

/** The only way out of a room: each member is told what their own seat may know, and only when it has changed. */
export class Subscribers {
  members: Member[] = [];
  /** When the last member left. */
  emptySince = now();

  readonly #room: Situation;
  readonly #newcomers = new Set<Member>();
  #told: { seating?: object; summary?: string; version?: number; due?: number } = {};

  constructor(room: Situation) {
    this.#room = room;
  }

  add(member: Member): void {
    this.members = [...this.members, member];
    this.#newcomers.add(member);
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    this.#newcomers.delete(member);
    this.emptySince = now();
  }

  tellAll(roomMessage: RoomMessage): void {
    const text = JSON.stringify(roomMessage);
    for (const member of this.members) member.tell(text);
  }

  bringUpToDate(clock: NextMove['clock']): void {
    const { match, seating } = this.#room.state;
    const told = this.#told;
    const next = { seating, summary: this.#summary(), version: match?.version, due: clock?.due };
    this.#told = next;
    const isRoomNew = next.seating !== told.seating || next.summary !== told.summary;
    for (const member of this.members) {
      const isNewcomer = this.#newcomers.delete(member);
      const roomMessage: RoomMessage = {};
      if (isNewcomer || isRoomNew) roomMessage.room = roomInfoFor(this.#room, member.id);
      if (isNewcomer || next.version !== told.version)
        roomMessage.update = match?.updateFor(match.viewerOf(member.id)) ?? null;
      if (isNewcomer || next.due !== told.due)
        roomMessage.clock = clock ? { given: clock.given, left: clock.due - now() } : null;
      if (Object.keys(roomMessage).length) member.tell(JSON.stringify(roomMessage));
    }
  }

  /** All that a room's description depends on beside its seating, in short. */
  #summary(): string {
    const room = this.#room;
    const { state, presence } = room;
    const seats = state.seating.seats.map((sitter, seat) => {
      const player = playerIn(sitter);
      return player && `${presence.absenceOf(player.id)} ${isHoldingUp(room, seat)}`;
    });
    return `${seats} ${presence.watchers} ${!state.playing} ${isAbandoned(room)}`;
  }
}
