import type { Deadline } from '../../host/protocol/game.js';
import type { RoomMessage } from '../../host/protocol/room.js';
import { isOverDays, playerIn } from './entries.js';
import { isHoldingUp, timeToClear, type RoomContext } from './permissions.js';
import { roomInfoFor } from './room-info.js';

/** One connection to a room. */
export interface Member {
  /** Its seat, if it has one, is the seat with this id. */
  readonly id: string;
  /** The device, if it is a player's. */
  readonly device?: string;
  /** Whether its person is giving their name, to sit down. */
  readonly isArriving?: boolean;
  /** The message shares objects with the room, so it is to be sent at once, and not kept. */
  tell(message: RoomMessage): void;
  drop(): void;
}

/** The only way out of a room: each member is told what their own seat may know, and only when it has changed. */
export class Subscribers {
  members: Member[] = [];
  /** When the last member left. */
  emptySince: number;

  readonly #room: RoomContext;
  readonly #newcomers = new Set<Member>();
  #told: { seating?: object; summary?: string; version?: number; due?: number } = {};

  constructor(room: RoomContext) {
    this.#room = room;
    this.emptySince = room.clock.now();
  }

  add(member: Member): void {
    this.members = [...this.members, member];
    this.#newcomers.add(member);
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    this.#newcomers.delete(member);
    this.emptySince = this.#room.clock.now();
  }

  tellAll(message: RoomMessage): void {
    for (const member of this.members) member.tell(message);
  }

  /** They come back, and are asked who they are. */
  dropDevices(devices: string[]): void {
    for (const member of this.members) if (devices.includes(member.device!)) member.drop();
  }

  bringUpToDate(deadline: Deadline | undefined): void {
    const { match, seating } = this.#room.state;
    const told = this.#told;
    const next = { seating, summary: this.#summary(), version: match?.state.version, due: deadline?.at };
    this.#told = next;
    const isRoomNew = next.seating !== told.seating || next.summary !== told.summary;
    for (const member of this.members) {
      const isNewcomer = this.#newcomers.delete(member);
      const message: RoomMessage = {};
      if (isNewcomer || isRoomNew) message.room = roomInfoFor(this.#room, member.id);
      if (isNewcomer || next.version !== told.version) message.update = match?.updateFor(member.id) ?? null;
      if (isNewcomer || next.due !== told.due)
        message.clock = deadline ? { given: deadline.ms, left: deadline.at - this.#room.clock.now() } : null;
      if (Object.keys(message).length) member.tell(message);
    }
  }

  /** All that a room's description depends on beside its seating, in short. */
  #summary(): string {
    const room = this.#room;
    const { state, presence } = room;
    const seats = state.seating.seats.map((occupant, seat) => {
      const player = playerIn(occupant);
      return player && `${presence.absenceOf(player.id)} ${isHoldingUp(room, seat)}`;
    });
    const waits = `${Math.sign(timeToClear(room)!)} ${isOverDays(state.seating) && state.length}`;
    return `${seats} ${presence.watchers} ${presence.arriving} ${!state.playing} ${waits}`;
  }
}
