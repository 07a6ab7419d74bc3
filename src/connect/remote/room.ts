import { isRecord } from '../../engine/data.js';
import { badArgument, messageOf, quote } from '../../engine/errors.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { Speed } from '../../host/protocol/speed.js';
import { readCode, readServer } from './address.js';
import { RoomClient, type JoinTarget } from './room-client.js';
import { RoomError } from '../../host/protocol/room-error.js';

/** A place in a room: a seat, or a spectator's. */
export interface Room<V extends View = View> {
  readonly code: string;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** Whoever has it has the seat. A spectator has none. */
  readonly token: string | undefined;
  /** `undefined` until the start. Between rounds, every seat's `legalMoves` has `continue`. */
  readonly view: V | undefined;
  /** What has ended the connection for good, such as `no-room` once the room has been deleted. */
  readonly error: RoomError | undefined;
  /** Starts a game, with bots in the empty seats. After a game, it starts the next. */
  start(): Promise<void>;
  /** Calls `listener` after each change of the game or the seats, and when there is an `error`. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Resolves once the move is stored and `view` shows it. While the connection is down, it waits. */
  play(move: MoveOf<V>): Promise<void>;
  /** The seat is kept. */
  close(): void;
}

function errorOf({ failure }: { failure?: RoomError }): RoomError | undefined {
  return failure?.code === 'closed' ? undefined : failure;
}

function roomOf<V extends View>(client: RoomClient<V>): Room<V> {
  return {
    code: client.room.code,
    get seat() {
      return client.room.seat;
    },
    get token() {
      return client.room.seat === null ? undefined : client.token;
    },
    get view() {
      return client.update?.view;
    },
    get error() {
      return errorOf(client);
    },
    start: () => client.ask({ type: 'start' }),
    subscribe: (listener) =>
      client.subscribe(({ room, update }) => {
        // In a task of its own, one listener's fault stops neither the others nor the connection.
        if (room || update !== undefined || errorOf(client)) queueMicrotask(listener);
      }),
    play: (move) => client.play(move),
    close: () => client.close(),
  };
}

async function enter<V extends View>(
  url: string | URL,
  target: JoinTarget,
  token?: string,
): Promise<RoomClient<V>> {
  let server: URL;
  try {
    server = readServer(url, (globalThis as { location?: { href: string } }).location?.href);
  } catch (error) {
    throw badArgument(TypeError, messageOf(error));
  }
  const client = new RoomClient<V>(server, target, token);
  await client.entered;
  return client;
}

export interface NewRoom {
  /** A ruleset, or its `id`. */
  ruleset: string | { id: string };
  /** As `createGame` takes them. */
  options?: object;
  name: string;
  /** Seconds for a move. Without it there is no clock. */
  clock?: number;
  /** Whether tables in this room offer hints. */
  hints?: boolean;
  /** The pace of the bots. */
  speed?: Speed;
}

/** Opens a room, and takes its first seat. */
export async function createRoom<V extends View = View>(url: string | URL, room: NewRoom): Promise<Room<V>> {
  if (!isRecord(room))
    throw badArgument(
      TypeError,
      `Expected { ruleset: 'dominoes', name: 'Ana' } or the like, not ${quote(room)}.`,
    );
  const { ruleset, options = {}, name, clock = 0, hints = false, speed = 'normal' } = room;
  const target: JoinTarget = {
    type: 'create',
    ruleset: typeof ruleset === 'string' ? ruleset : ruleset?.id,
    rules: { options: options as Record<string, unknown>, settings: { clock, hints, speed } },
    person: { name },
  };
  return roomOf(await enter<V>(url, target));
}

/** Takes a free seat by `name`, comes back by `token`, or looks on. Who finds no seat free, or the game begun, looks on. */
export async function joinRoom<V extends View = View>(
  url: string | URL,
  code: string,
  as: { name?: string; token?: string; watch?: boolean },
): Promise<Room<V>> {
  const { name, token, watch } = as ?? {};
  if (typeof code !== 'string' || (name === undefined && token === undefined && !watch))
    throw badArgument(TypeError, 'Expected a code, and then { name }, { token } or { watch: true }.');
  const client = await enter<V>(url, { type: 'enter', code: readCode(code) }, watch ? undefined : token);
  try {
    if (!watch && client.room.seat === null) {
      if (token !== undefined) throw new RoomError('bad-token');
      await client.ask({ type: 'sit', person: { name: name! } });
    }
  } catch (error) {
    if (!['seat-taken', 'started'].includes((error as RoomError).code)) {
      client.close();
      throw error;
    }
  }
  return roomOf(client);
}
