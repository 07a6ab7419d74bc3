import { createActor } from 'xstate';
import type { TableMessage } from '../../../connect/connection.js';
import {
  HOLD_MS,
  type Credentials,
  type Phrase,
  type RoomInfo,
  type RoomMessage,
  type RoomRequest,
  type RoomUpdate,
} from '../../../host/protocol/room.js';
import { PACE } from '../../../host/protocol/speed.js';
import { RoomClient, type JoinTarget } from '../../../connect/remote/room-client.js';
import { RoomConnection } from '../../../connect/remote/room-connection.js';
import type { View } from '../../../engine/view.js';
import { roomChart } from './room-mode.js';
import { roomEventsBetween, withKnownAbsences, type RoomEvent } from './room-events.js';

const BUBBLE_MS = 4500;
const LATE_MS = 8000;
const TICK_MS = 1000;
const MINUTE_MS = 60_000;

export interface ActiveRoomListener {
  publish(message: TableMessage<View>): void;
  pace(): number;
  /** The first message about the room has come. */
  onEnter(): void;
  onRoomEvent(roomEvent: RoomEvent): void;
  /** The next game has begun while the last one's end is on show. With a turn clock, that cannot stay long. */
  onNextGame(isTimed: boolean): void;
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
  /** Set for a while: the game has begun without the player or a friend, or the player's time has run out. */
  late?: 'started' | 'leftOut' | 'timedOut';
  /** What each seat has just said. */
  readonly bubbles = new Map<number, { phrase: Phrase }>();

  readonly #listener: ActiveRoomListener;
  readonly #mode = createActor(roomChart).start();
  #clock?: { given: number; due: number };
  #ticker?: ReturnType<typeof setTimeout>;
  /** When the room was last described. Its times count from then. */
  #toldAt = 0;
  #hasBeenOnline = false;
  /** What the server has been told on this connection. */
  #isArriving = false;
  /** How many of the player's requests have yet to be answered. */
  #asking = 0;

  constructor(
    server: URL,
    readonly target: JoinTarget,
    credentials: Partial<Credentials>,
    listener: ActiveRoomListener,
  ) {
    this.#listener = listener;
    this.client = new RoomClient(server, target, credentials);
    this.connection = new RoomConnection(this.client, {
      pace: listener.pace,
      holdFor: (phase) => this.#holdFor(phase),
      publish: (message) => {
        this.#followGame();
        listener.publish(message);
      },
      onRematch: () => this.toLobby(),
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
    const left = Math.min(clock.given, Math.max(0, clock.due - performance.now()));
    return { seconds: Math.ceil(left / TICK_MS), share: left / clock.given };
  }

  get isOverDays(): boolean {
    return this.room?.rules.settings.pace === 'days';
  }

  /** Whether the game waits for the player, whatever is on show. */
  get isOwnTurn(): boolean {
    const { room, client } = this;
    const isOnTurn = !!room?.isPlaying && room.seat !== null && client.update?.view.turn === room.seat;
    return isOnTurn && !client.update!.isForced && !room.seats[room.seat!]?.isCovered;
  }

  /** What is left now of one of the room's waits. */
  timeUntil(wait: 'dueIn' | 'mayEndIn' | 'endsIn'): number | undefined {
    const ms = this.room?.[wait];
    return ms && Math.max(0, this.#toldAt + ms - performance.now());
  }

  /** What comes of it is no news to the player. */
  async ask(request: RoomRequest): Promise<void> {
    this.#asking++;
    await this.client.ask(request).finally(() => this.#asking--);
  }

  /** Tells the others while the player is giving their name. */
  setArriving(isArriving: boolean): void {
    if (isArriving === this.#isArriving || !this.client.isOnline) return;
    this.#isArriving = isArriving;
    this.client.ask({ type: 'arrive', isArriving }).catch(() => undefined);
  }

  /** The others may still be looking at the result, so they are told. */
  toLobby(): void {
    this.#leaveGame(this.client.update?.version);
    if (this.room?.seat !== null) this.client.ask({ type: 'say', phrase: 'again' }).catch(() => undefined);
    this.#listener.onChange();
  }

  backToResult(): void {
    this.#leaveGame(undefined);
    this.connection.playback.lookBack();
  }

  close(): void {
    clearTimeout(this.#ticker);
    this.#mode.send({ type: 'close' });
    this.connection.clear();
    this.client.close();
  }

  /** A player whom no clock hurries goes on when they are ready: from any result, and over days from a sum too. */
  #holdFor(phase: 'scored' | 'over'): number {
    const { seat, rules } = this.room!;
    const ms = HOLD_MS.sum * Math.min(1, this.#listener.pace(), PACE[rules.settings.speed]);
    if (phase === 'scored') return this.isOverDays && seat !== null ? Infinity : ms;
    if (this.isInLobby || !ms) return 0;
    const isTimed = seat === null || (!this.isOverDays && rules.settings.clock > 0);
    this.#listener.onNextGame(isTimed);
    return isTimed ? ms : Infinity;
  }

  #leaveGame(version: number | undefined): void {
    this.#mode.send({ type: 'leaveGame', version });
  }

  #followGame(): void {
    this.#mode.send({ type: 'shown', version: this.connection.shown?.version });
  }

  #onMessage(roomMessage: RoomMessage): void {
    const { update, said, clock } = roomMessage;
    const before = this.room;
    const room = roomMessage.room && withKnownAbsences(roomMessage.room, before);
    this.room = room ?? before;
    if (room) this.#mode.send({ type: 'entered' });
    if (room) this.#toldAt = performance.now();
    this.#followLink();
    if (room && !before) {
      // The last game is of no interest to somebody who was not in it, or who comes to a standing table for the next.
      const isOld = update?.view.seat === null || (room.isStanding && !roomMessage.missed?.length);
      if (update?.view.phase === 'over' && isOld) this.#leaveGame(update.version);
      this.#listener.onEnter();
    }
    if (room?.isPlaying && !before?.isPlaying && (room.seat === null || (before && room.arriving)))
      this.#noteLate(room.seat === null ? 'started' : 'leftOut');
    if (update && this.#isOwnTimeout(update)) this.#noteLate('timedOut');
    if (roomMessage.wasCovered) this.#listener.onRoomEvent({ type: 'stoodIn', name: '' });
    if (before?.seat === null && room && room.seat !== null) this.#leaveGame(this.client.update?.version);
    for (const roomEvent of room && before ? roomEventsBetween(before, room, this.#asking > 0) : []) {
      if (roomEvent.type !== 'arriving') this.latest = roomEvent;
      this.#listener.onRoomEvent(roomEvent);
    }
    if (said) this.#showBubble(said.seat, said.phrase);
    if (clock !== undefined)
      this.#clock = clock ? { given: clock.given, due: performance.now() + clock.left } : undefined;
    if (room || clock !== undefined) this.#tick();
    this.connection.hear(roomMessage);
    this.#followGame();
    this.#listener.onChange();
  }

  /** The first message comes just before the answer that the room has been entered, and that is no lost signal. */
  #followLink(): void {
    const { isOnline } = this.client;
    this.#hasBeenOnline ||= isOnline;
    this.#isArriving &&= isOnline;
    this.#mode.send({ type: isOnline || !this.#hasBeenOnline ? 'regained' : 'lost' });
  }

  /** A short chance that goes by, such as one to challenge a play, is no news. */
  #isOwnTimeout({ cause }: RoomUpdate): boolean {
    const { seat, rules } = this.room!;
    const isTimedOut = cause.type === 'move' && !!cause.timedOut && cause.seat === seat;
    return isTimedOut && this.#clock?.given === 1000 * rules.settings.clock;
  }

  #noteLate(late: ActiveRoom['late']): void {
    this.late = late;
    setTimeout(() => {
      this.late = undefined;
      this.#listener.onChange();
    }, LATE_MS);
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
    else if (this.timeUntil('dueIn') || this.timeUntil('mayEndIn') || this.timeUntil('endsIn'))
      this.#ticker = setTimeout(() => this.#tick(), MINUTE_MS);
    this.#listener.onChange();
  }
}
