import { isRecord } from '../../engine/data.js';
import { badArgument, quote } from '../../engine/errors.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { Credentials, Person, RoomPace } from '../../host/protocol/room.js';
import type { Speed } from '../../host/protocol/speed.js';
import { readCode, serverAt } from './address.js';
import type { Player } from './player.js';
import { RoomClient, type JoinTarget } from './room-client.js';
import { RoomError } from '../../host/protocol/room-error.js';

/** A place in a room: a seat, or a spectator's. */
export interface Room<V extends View = View> {
  readonly code: string;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** Whoever has it has the seat. A spectator has none, and nor has a player, whose secret does that. */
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
      return client.room.seat === null || client.secret ? undefined : client.token;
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
  credentials: Partial<Credentials>,
): Promise<RoomClient<V>> {
  const client = new RoomClient<V>(serverAt(url), target, credentials);
  await client.entered;
  return client;
}

function secretOf(player: Player | undefined): string | undefined {
  if (player === undefined || typeof player?.secret === 'string') return player?.secret;
  throw badArgument(TypeError, 'A player is what createPlayer or signIn resolves to.');
}

/** A player sits under their own name, unless another is given. */
function personOf({ name, player }: { name?: string; player?: Player }): Person {
  return { name: (name ?? player?.name)!, face: player?.face };
}

export interface NewRoom {
  /** A ruleset, or its `id`. */
  ruleset: string | { id: string };
  /** As `createGame` takes them. */
  options?: object;
  /** One or both. A player's games are kept in their list, and their seat is theirs on any device. */
  name?: string;
  player?: Player;
  /** Over `days`, nobody need be connected. */
  pace?: RoomPace;
  /** Seconds for a move. Without it a live game has no clock, and one over days has three days. */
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
  const { ruleset, options = {}, pace, clock = 0, hints = false, speed = 'normal' } = room;
  const target: JoinTarget = {
    type: 'create',
    ruleset: typeof ruleset === 'string' ? ruleset : ruleset?.id,
    rules: { options: options as Record<string, unknown>, settings: { clock, hints, speed, pace } },
    person: personOf(room),
  };
  return roomOf(await enter<V>(url, target, { secret: secretOf(room.player) }));
}

/** Takes a free seat by `name` or as a `player`, comes back by `token` or as that player, or looks on. Who finds no seat free, or the game begun, looks on. */
export async function joinRoom<V extends View = View>(
  url: string | URL,
  code: string,
  as: { name?: string; player?: Player; token?: string; watch?: boolean },
): Promise<Room<V>> {
  const { name, player, token, watch } = as ?? {};
  if (typeof code !== 'string' || ((name ?? player ?? token) === undefined && !watch))
    throw badArgument(
      TypeError,
      'Expected a code, and then { name }, { player }, { token } or { watch: true }.',
    );
  const client = await enter<V>(
    url,
    { type: 'enter', code: readCode(code) },
    watch ? {} : { token, secret: secretOf(player) },
  );
  try {
    if (!watch && client.room.seat === null) {
      if (token !== undefined) throw new RoomError('bad-token');
      await client.ask({ type: 'sit', person: personOf(as) });
    }
  } catch (error) {
    if (!['seat-taken', 'started'].includes((error as RoomError).code)) {
      client.close();
      throw error;
    }
  }
  return roomOf(client);
}
