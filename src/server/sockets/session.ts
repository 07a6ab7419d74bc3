import type { Socket } from 'socket.io';
import type { Question } from '../../host/protocol/game.js';
import type { JoinRequest, RoomMessage, RoomReply, RoomRequest } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { log } from '../log.js';
import { answer } from '../room/answer.js';
import type { Member } from '../room/subscribers.js';
import { decide } from '../room/decide.js';
import { seatOf } from '../room/entries.js';
import { missedBy } from '../room/missed.js';
import type { Room } from '../room/room.js';
import type { ServerContext } from '../rooms.js';
import { TokenBucket } from '../token-bucket.js';
import { requestBucket, type AddressUsage } from './admission-control.js';
import { roomFor } from './join-room.js';
import { readRequest } from './read-request.js';
import { siteOf } from './standing-table.js';
import { Visitor } from './visitor.js';

/** A move that is made has waited its turn, so it counts for little. */
const SHARE_OF_A_MOVE = 0.1;
const PHRASES = { most: 4, ms: 10_000 };
/** A connection is cut after this many requests in a row that came too fast, or this long outside any room. */
const MOST_REFUSED = 500;
const LONGEST_OUTSIDE_MS = 20_000;
const MOST_QUESTIONS = 3;

/** One connection. It enters one room, once. */
export class Session implements Member {
  id = '';
  isArriving = false;

  readonly #socket: Socket;
  readonly #context: ServerContext;
  readonly #usage?: AddressUsage;
  readonly #requests: TokenBucket;
  #phrases?: TokenBucket;
  #outside?: NodeJS.Timeout;
  #room?: Room;
  #visitor?: Visitor;
  /** What has happened in the player's absence. It goes out with the first message. */
  #news?: RoomMessage;
  #protocol?: number;
  #isEntering = false;
  #refused = 0;
  #questions = 0;

  constructor(socket: Socket, context: ServerContext, usage: AddressUsage | undefined) {
    this.#socket = socket;
    this.#context = context;
    this.#usage = usage;
    this.#requests = requestBucket(context.limits);
    this.#outside = setTimeout(() => this.drop(), LONGEST_OUTSIDE_MS).unref();
    socket.on('ask', (message: unknown, reply: unknown) => void this.#receive(message, reply));
    socket.on('disconnect', () => {
      clearTimeout(this.#outside);
      this.#room?.leave(this);
    });
  }

  get device(): string | undefined {
    return this.#visitor?.identity?.device;
  }

  tell(message: RoomMessage): void {
    const whole = this.#news ? { ...message, ...this.#news } : message;
    this.#news = undefined;
    this.#socket.emit('news', this.#protocol === 1 ? JSON.stringify(whole) : whole);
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
      const { players, logs } = this.#context.store;
      const { token, secret, seen } = joinRequest;
      const visitor = await new Visitor(players, token, secret).check();
      const site = siteOf(this.#socket.request.headers);
      const room = await roomFor(this.#context, joinRequest, visitor, this.#usage, site);
      const id = await visitor.idIn(room);
      const { members } = room.subscribers;
      // Spectators cannot crowd a player out.
      const isOwed =
        seatOf(room.state.seating, id) !== null && members.filter((member) => member.id === id).length < 2;
      if (members.length >= room.limits['connections-per-room'] && !isOwed)
        throw new RoomError('too-many-connections');
      const returned = await room.commit(() => decide(room, id, { type: 'return' }));
      const missed = seen === undefined ? undefined : await missedBy(room, id, seen, logs);
      this.#news = { missed, wasCovered: returned && true };
      if (!this.#socket.connected) return;
      this.id = id;
      this.#visitor = visitor;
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
      case 'arrive':
        this.isArriving = request.isArriving;
        return room.reassess();
      case 'identify':
        return this.#identify(room, request.secret);
      case 'hint':
      case 'review':
      case 'judge':
        return this.#answer(room, request);
      default: {
        // The name of a player who has been forgotten must not get into a log again.
        if (request.type === 'sit') await this.#visitor!.check();
        const entry = await room.commit(() => decide(room, this.id, request));
        if (entry?.type === 'move') this.#requests.giveBack(1 - SHARE_OF_A_MOVE);
        if (entry?.type === 'end' && entry.why === 'too-long') throw new RoomError('too-long');
        return undefined;
      }
    }
  }

  async #identify(room: Room, secret: string): Promise<void> {
    const visitor = await this.#visitor!.as(secret).check();
    const id = await visitor.idIn(room);
    if (!this.#socket.connected) return;
    this.id = id;
    this.#visitor = visitor;
    // As a newcomer, it is told everything afresh.
    room.subscribers.remove(this);
    room.join(this);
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
