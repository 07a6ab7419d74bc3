import { createActor } from 'xstate';
import type { TableMessage } from '../../../connect/connection.js';
import type { RoomMessage, Phrase, RoomInfo } from '../../../host/protocol/room.js';
import { RoomClient, type JoinTarget } from '../../../connect/remote/room-client.js';
import { RoomConnection } from '../../../connect/remote/room-connection.js';
import type { View } from '../../../engine/view.js';
import { roomChart } from './room-mode.js';
import { roomEventsBetween, withKnownAbsences, type RoomEvent } from './room-events.js';

const BUBBLE_MS = 4500;
const LATE_MS = 8000;
const TICK_MS = 1000;

export interface ActiveRoomListener {
  publish(message: TableMessage<View>): void;
  pace(): number;
  /** The first message about the room has come. */
  onEnter(): void;
  onRoomEvent(roomEvent: RoomEvent): void;
  /** Anything here has changed. */
  onChange(): void;
}

/** The room that a table is in: its connection, and what is on show for a while. */
export class ActiveRoom {
  readonly client: RoomClient<View>;
  readonly connection: RoomConnection<View>;
  /** There once the room has been entered. */
  room?: RoomInfo;
  /** The last change among the seats. */
  latest?: RoomEvent;
  /** Set for a while where the game had begun without the player. */
  isLate = false;
  /** What each seat has just said. */
  readonly bubbles = new Map<number, { phrase: Phrase }>();

  readonly #listener: ActiveRoomListener;
  readonly #mode = createActor(roomChart).start();
  #clock?: { given: number; due: number };
  #ticker?: ReturnType<typeof setTimeout>;

  constructor(
    server: URL,
    readonly target: JoinTarget,
    token: string | undefined,
    listener: ActiveRoomListener,
  ) {
    this.#listener = listener;
    this.client = new RoomClient(server, target, token);
    this.connection = new RoomConnection(this.client, {
      pace: listener.pace,
      publish: (message) => {
        this.#followGame();
        listener.publish(message);
      },
      onRematch: () => this.#toLobby(),
    });
    this.client.subscribe((roomMessage) => this.#onMessage(roomMessage));
  }

  get isInLobby(): boolean {
    return this.#mode.getSnapshot().matches({ entered: { place: 'lobby' } });
  }

  get isOnline(): boolean {
    return this.#mode.getSnapshot().matches({ entered: { link: 'online' } });
  }

  /** The whole seconds that the seat on turn has left, and what share of its time that is. */
  get timeLeft(): { seconds: number; share: number } | undefined {
    const clock = this.#clock;
    if (!clock || !this.isOnline || this.connection.shown?.version !== this.client.update?.version)
      return undefined;
    const left = Math.max(0, clock.due - performance.now());
    return { seconds: Math.ceil(left / TICK_MS), share: left / clock.given };
  }

  backToResult(): void {
    this.#leaveGame(undefined);
  }

  close(): void {
    clearTimeout(this.#ticker);
    this.#mode.send({ type: 'close' });
    this.connection.clear();
    this.client.close();
  }

  #leaveGame(version: number | undefined): void {
    this.#mode.send({ type: 'leaveGame', version });
  }

  #followGame(): void {
    this.#mode.send({ type: 'shown', version: this.connection.shown?.version });
  }

  /** The others may still be looking at the result, so they are told. */
  #toLobby(): void {
    this.#leaveGame(this.client.update?.version);
    if (this.room?.seat !== null) this.client.ask({ type: 'say', phrase: 'again' }).catch(() => undefined);
    this.#listener.onChange();
  }

  #onMessage(roomMessage: RoomMessage): void {
    const { update, said, clock } = roomMessage;
    const before = this.room;
    const room = roomMessage.room && withKnownAbsences(roomMessage.room, before);
    this.room = room ?? before;
    if (room) this.#mode.send({ type: 'entered' });
    this.#mode.send({ type: this.client.isOnline ? 'regained' : 'lost' });
    if (room && !before) {
      // The last game is of no interest to somebody who was not in it.
      if (update?.view.phase === 'over' && update.view.seat === null) this.#leaveGame(update.version);
      this.isLate = room.isPlaying && room.seat === null;
      if (this.isLate) setTimeout(() => this.#clearLate(), LATE_MS);
      this.#listener.onEnter();
    }
    if (before?.seat === null && room && room.seat !== null) this.#leaveGame(this.client.update?.version);
    for (const roomEvent of room && before ? roomEventsBetween(before, room) : []) {
      this.latest = roomEvent;
      this.#listener.onRoomEvent(roomEvent);
    }
    if (said) this.#showBubble(said.seat, said.phrase);
    if (clock !== undefined) {
      this.#clock = clock ? { given: clock.given, due: performance.now() + clock.left } : undefined;
      this.#tick();
    }
    this.connection.hear(roomMessage);
    this.#followGame();
    this.#listener.onChange();
  }

  #clearLate(): void {
    this.isLate = false;
    this.#listener.onChange();
  }

  #showBubble(seat: number, phrase: Phrase): void {
    const bubble = { phrase };
    this.bubbles.set(seat, bubble);
    this.#listener.onRoomEvent({ type: 'said', name: this.room?.seats[seat]?.name ?? '', phrase });
    setTimeout(() => {
      if (this.bubbles.get(seat) === bubble) this.bubbles.delete(seat);
      this.#listener.onChange();
    }, BUBBLE_MS);
  }

  #tick(): void {
    clearTimeout(this.#ticker);
    const left = (this.#clock?.due ?? 0) - performance.now();
    if (left > 0) this.#ticker = setTimeout(() => this.#tick(), (left % TICK_MS) + 5);
    this.#listener.onChange();
  }
}
