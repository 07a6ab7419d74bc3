import { io, type Socket } from 'socket.io-client';
import { freshSeed } from '../../engine/random.js';
import type { Move, View } from '../../engine/view.js';
import {
  MOST_CHARACTERS,
  PROTOCOL,
  type Credentials,
  type JoinRequest,
  type RoomMessage,
  type RoomErrorCode,
  type RoomInfo,
  type RoomReply,
  type RoomRequest,
  type RoomUpdate,
} from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { Emitter } from '../emitter.js';

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;
export type JoinTarget = Without<JoinRequest, 'protocol' | keyof Credentials>;

const RETRY_MS = 300;
const CONNECT_MS = 8000;
/** A move that has had no answer in this time is sent again, on a new connection. */
const ANSWER_MS = 5000;

/** A first connection is given up after this many failures. */
const MOST_TRIES = 4;
/** After failures, Firefox holds a new socket back for up to a minute. So while the server answers, a timeout is no failure. */
const HELD_BACK_MS = 75_000;

const newId = (): string => freshSeed().slice(0, 16);

interface Pending {
  text: string;
  isMove: boolean;
  watch?: ReturnType<typeof setTimeout>;
  settle(reply: RoomReply): void;
}

/**
 * One connection to one room, for a page or for Node. It comes back by itself, and sends again whatever was not
 * answered. The server does what is asked once, however often it comes. Its listeners get each of the room's messages, and an
 * empty one when the connection comes or goes.
 */
export class RoomClient<V extends View> extends Emitter<RoomMessage<V>> {
  /** There once `entered` has resolved. */
  room!: RoomInfo;
  update?: RoomUpdate<V>;
  isOnline = false;
  /** What has ended this connection for good. */
  failure?: RoomError;
  readonly token: string;
  secret?: string;
  /** Rejects with a `RoomError` if the room cannot be entered. */
  readonly entered: Promise<void>;

  readonly #server: URL;
  readonly #socket: Socket;
  readonly #pending = new Set<Pending>();
  readonly #openedAt = performance.now();
  #failures = 0;
  #target: JoinTarget;
  readonly #seen?: number;
  #entering!: { resolve(): void; reject(error: RoomError): void };

  constructor(
    server: URL,
    target: JoinTarget,
    { token = freshSeed(), secret, seen }: Partial<Credentials> = {},
  ) {
    super();
    this.#server = server;
    this.#target = target;
    this.token = token;
    this.secret = secret;
    this.#seen = seen;
    this.entered = new Promise((resolve, reject) => {
      this.#entering = { resolve, reject };
    });
    this.#socket = io(server.origin, {
      path: `${server.pathname}socket.io/`,
      transports: ['websocket'],
      forceNew: true,
      timeout: CONNECT_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 3000,
    });
    this.#socket.on('connect', () => this.#enter());
    this.#socket.on('connect_error', ({ message }) => void this.#findWhy(message === 'timeout'));
    this.#socket.on('disconnect', () => {
      // Socket.IO would send what it holds back as soon as it is connected, before the room has been entered again.
      this.#socket.sendBuffer = [];
      if (!this.failure) this.#setOnline(false);
    });
    this.#socket.on('news', (message: RoomMessage<V>) => this.#receive(message));
  }

  /** While the connection is down, this waits for it. */
  async ask<Answer>(request: RoomRequest): Promise<Answer> {
    const text = JSON.stringify({ id: newId(), ...request });
    if (this.failure) throw this.failure;
    if (text.length > MOST_CHARACTERS) throw new RoomError('too-large');
    const reply = await new Promise<RoomReply>((settle) => {
      const pending = { text, isMove: request.type === 'move', settle };
      this.#pending.add(pending);
      if (this.isOnline) this.#send(pending);
    });
    if (!reply.ok) throw new RoomError(reply.code, reply.detail);
    return reply.answer as Answer;
  }

  play(move: Move, version = this.update?.version ?? 0): Promise<void> {
    return this.ask({ type: 'move', id: newId(), version, move });
  }

  /** From here on, the connection is this player's. */
  identify(secret: string): Promise<void> {
    this.secret = secret;
    return this.ask({ type: 'identify', secret });
  }

  close(failure = new RoomError('closed')): void {
    if (this.failure) return;
    this.failure = failure;
    this.#socket.disconnect();
    this.#entering.reject(failure);
    for (const { settle, watch } of this.#pending) {
      clearTimeout(watch);
      settle({ ok: false, code: failure.code, detail: failure.detail });
    }
    this.#pending.clear();
    this.#setOnline(false);
  }

  /** A move that the server could not store, or could not tell if it had, is offered until it knows. */
  #send(pending: Pending): void {
    const { engine } = this.#socket.io;
    clearTimeout(pending.watch);
    if (pending.isMove) pending.watch = setTimeout(() => engine.close(), ANSWER_MS);
    this.#socket.emit('ask', pending.text, (reply: RoomReply) => {
      clearTimeout(pending.watch);
      if (pending.isMove && !reply.ok && reply.code === 'unavailable')
        return this.#retry(() => this.#send(pending));
      this.#pending.delete(pending);
      pending.settle(reply);
    });
  }

  /** A new connection starts over by itself. */
  #retry(work: () => void): void {
    const { id } = this.#socket;
    setTimeout(() => this.#socket.connected && this.#socket.id === id && work(), RETRY_MS);
  }

  #enter(): void {
    const { token, secret } = this;
    const seen = this.#seen === undefined ? undefined : (this.update?.version ?? this.#seen);
    const text = JSON.stringify({ ...this.#target, protocol: PROTOCOL, token, secret, seen });
    if (text.length > MOST_CHARACTERS) return this.close(new RoomError('too-large'));
    this.#socket.emit('ask', text, (reply: RoomReply) => {
      if (reply.ok) {
        this.#entering.resolve();
        for (const pending of this.#pending) this.#send(pending);
        this.#setOnline(true);
      } else if (this.#isWorthAnotherTry(reply.code)) {
        this.#retry(() => this.#enter());
      } else {
        this.close(new RoomError(reply.code, reply.detail));
      }
    });
  }

  #isWorthAnotherTry(code: RoomErrorCode): boolean {
    if (this.room) return ['unavailable', 'too-fast', 'too-many-connections'].includes(code);
    this.#failures++;
    return ['unavailable', 'unreachable'].includes(code) && this.#failures < MOST_TRIES;
  }

  /** A browser does not say why a socket was refused, so the server is asked. Meanwhile Socket.IO tries again. */
  async #findWhy(isTimeout: boolean): Promise<void> {
    if (this.room || this.failure) return;
    const reply: RoomReply | undefined = await fetch(new URL('admission', this.#server), {
      signal: AbortSignal.timeout(CONNECT_MS / 4),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const isHeldBack = reply?.ok && isTimeout && performance.now() - this.#openedAt < HELD_BACK_MS;
    if (this.room || this.#socket.connected || isHeldBack) return;
    const where = `It was looked for at ${this.#server}`;
    const advice = reply?.ok ? `${where}, which answers but lets no WebSocket through.` : where;
    const error =
      reply?.ok === false ? new RoomError(reply.code, reply.detail) : new RoomError('unreachable', advice);
    if (!this.#isWorthAnotherTry(error.code)) this.close(error);
  }

  #receive(message: RoomMessage<V>): void {
    const { room, update } = message;
    this.room = room ?? this.room;
    if (this.#target.type === 'create') this.#target = { type: 'enter', code: this.room.code };
    message.missed &&= message.missed.filter((each) => this.#take(each));
    if (update === null) this.update = undefined;
    if (update && !this.#take(update)) delete message.update;
    this.publish(message);
  }

  /** Returns whether it is new. */
  #take(update: RoomUpdate<V>): boolean {
    const isNew = update.version !== this.update?.version;
    if (!this.#followsOn(update)) update.cause = { type: 'start', resumed: true };
    this.update = update;
    return isNew;
  }

  /** After a gap, what led to a position tells nothing of the last one that was seen here. */
  #followsOn({ cause, previous }: RoomUpdate<V>): boolean {
    return cause.type === 'start' ? this.isOnline : previous === this.update?.version;
  }

  #setOnline(isOnline: boolean): void {
    this.isOnline = isOnline;
    this.publish({});
  }
}
