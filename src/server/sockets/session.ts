import type { Socket } from 'socket.io';
import type { Question } from '../../host/protocol/game.js';
import type { JoinRequest, RoomMessage, RoomReply, RoomRequest } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { log } from '../log.js';
import { answer } from '../room/answer.js';
import type { Member } from '../room/subscribers.js';
import { decide } from '../room/decide.js';
import { seatOf } from '../room/entries.js';
import type { Room, Services } from '../room/room.js';
import type { Rooms } from '../rooms.js';
import { hashOf } from '../secrets.js';
import { TokenBucket } from '../token-bucket.js';
import type { AddressUsage } from './admission-control.js';
import { roomFor } from './join-room.js';
import { readRequest } from './read-request.js';
import { siteOf } from './standing-table.js';

export interface ServerContext extends Omit<Services, 'announce'> {
  rooms: Rooms;
}

const BURST_SECONDS = 4;
/** A move that is made has waited its turn, so it counts for little. */
const SHARE_OF_A_MOVE = 0.1;
const PHRASES = { most: 4, ms: 10_000 };
/** A connection is cut after this many requests in a row that came too fast, or this long outside any room. */
const MOST_REFUSED = 500;
const LONGEST_OUTSIDE_MS = 20_000;
const MOST_QUESTIONS = 3;

/** One connection. It enters one room, once, and its token then says who it is for good. */
export class Session implements Member {
  id = '';

  readonly #socket: Socket;
  readonly #context: ServerContext;
  readonly #usage?: AddressUsage;
  readonly #requests: TokenBucket;
  #phrases?: TokenBucket;
  #outside?: NodeJS.Timeout;
  #room?: Room;
  #protocol?: number;
  #isEntering = false;
  #refused = 0;
  #questions = 0;

  constructor(socket: Socket, context: ServerContext, usage: AddressUsage | undefined) {
    this.#socket = socket;
    this.#context = context;
    this.#usage = usage;
    this.#requests = new TokenBucket(
      BURST_SECONDS * context.limits['requests-per-second'],
      1000 * BURST_SECONDS,
    );
    this.#outside = setTimeout(() => this.drop(), LONGEST_OUTSIDE_MS).unref();
    socket.on('ask', (message: unknown, reply: unknown) => void this.#receive(message, reply));
    socket.on('disconnect', () => {
      clearTimeout(this.#outside);
      this.#room?.leave(this);
    });
  }

  tell(message: RoomMessage): void {
    this.#socket.emit('news', this.#protocol === 1 ? JSON.stringify(message) : message);
  }

  /** The client takes this for a lost signal, and comes back. */
  drop(): void {
    this.#socket.conn.close();
  }

  async #receive(message: unknown, respond: unknown): Promise<void> {
    const { metrics } = this.#context;
    let reply: RoomReply;
    try {
      reply = { ok: true, answer: await this.#handle(message) };
    } catch (error) {
      const { code, detail } = error instanceof RoomError ? error : new RoomError('unavailable');
      reply = { ok: false, code, detail };
      metrics.count(`refusals_total{code="${code}"}`);
      if (!(error instanceof RoomError)) {
        metrics.count('errors_total');
        log('request-failed', { room: this.#room?.code, error });
      }
    }
    if (typeof respond === 'function') respond(reply);
  }

  #handle(message: unknown): Promise<unknown> {
    this.#refused = this.#requests.take() ? 0 : this.#refused + 1;
    if (this.#refused > MOST_REFUSED) this.drop();
    if (this.#refused) throw new RoomError('too-fast');
    const request = readRequest(message);
    if ('token' in request) return this.#enter(request);
    if (!this.#room) throw new RoomError('not-allowed');
    return this.#act(this.#room, request);
  }

  async #enter(joinRequest: JoinRequest): Promise<void> {
    if (this.#room || this.#isEntering) throw new RoomError('not-allowed');
    this.#isEntering = true;
    try {
      const id = hashOf(joinRequest.token);
      const room = await roomFor(
        this.#context.rooms,
        joinRequest,
        id,
        this.#usage,
        siteOf(this.#socket.request.headers),
      );
      const { members } = room.subscribers;
      // Spectators cannot crowd a player out.
      const isOwed =
        seatOf(room.state.seating, id) !== null && members.filter((member) => member.id === id).length < 2;
      if (members.length >= room.limits['connections-per-room'] && !isOwed)
        throw new RoomError('too-many-connections');
      await room.commit(() => decide(room, id, { type: 'return' }));
      if (!this.#socket.connected) return;
      this.id = id;
      this.#protocol = joinRequest.protocol;
      room.join(this);
      this.#room = room;
      clearTimeout(this.#outside);
      this.#outside = undefined;
    } finally {
      this.#isEntering = false;
    }
  }

  async #act(room: Room, request: RoomRequest): Promise<unknown> {
    switch (request.type) {
      case 'say': {
        const seat = seatOf(room.state.seating, this.id);
        if (seat === null) throw new RoomError('not-allowed');
        this.#phrases ??= new TokenBucket(PHRASES.most, PHRASES.ms);
        if (!this.#phrases.take()) throw new RoomError('too-fast');
        return this.#context.rooms.say(room, seat, request.phrase);
      }
      case 'hint':
      case 'review':
      case 'judge':
        return this.#answer(room, request);
      default: {
        const entry = await room.commit(() => decide(room, this.id, request));
        if (entry?.type === 'move') this.#requests.giveBack(1 - SHARE_OF_A_MOVE);
        if (entry?.type === 'end' && request.type === 'move') throw new RoomError('too-long');
        return undefined;
      }
    }
  }

  async #answer(room: Room, question: Question): Promise<unknown> {
    const weight = Number(question.type !== 'review');
    if (this.#questions + weight > MOST_QUESTIONS) throw new RoomError('too-fast');
    this.#questions += weight;
    try {
      return await answer(room, this.id, question, this.#context.botWorker);
    } finally {
      this.#questions -= weight;
    }
  }
}
