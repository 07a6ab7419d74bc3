import { isRecord } from '../../engine/data.js';
import { badArgument, quote } from '../../engine/errors.js';
import type { SavedGame } from '../../engine/game.js';
import { freshSeed } from '../../engine/random.js';
import type {
  Device,
  GameSummary,
  Lobby,
  Membership,
  Page,
  Profile,
  Standing,
  Totals,
} from '../../host/protocol/player.js';
import { serverAt } from './address.js';
import { PlayerClient } from './player-client.js';

/** All that a server holds about a player. */
export interface PlayerData {
  player: Profile;
  devices: Device[];
  clubs: Membership[];
  totals: Totals;
  rivals: Standing[];
  lobbies: Lobby[];
  /** Each finished one has its `record`. */
  games: (GameSummary & { record?: SavedGame })[];
}

/** A name and a secret, on one server. Whoever has the secret is the player. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly face: number | undefined;
  /** This device's. The server keeps only its hash. */
  readonly secret: string;
  /** Newest first: 100, or `limit` up to 200. `before` is the id of the last game on the page before. */
  games(page?: Page): Promise<GameSummary[]>;
  /** A finished game's save, as `restoreGame` takes it. */
  record(id: string): Promise<SavedGame>;
  /** For `signIn` on another device: good once, and for ten minutes. */
  linkCode(): Promise<string>;
  /** For `signIn` at any time, until another is made. */
  recoveryKey(): Promise<string>;
  devices(): Promise<Device[]>;
  /** Its secret stops working, and its connections are cut. */
  removeDevice(id: string): Promise<void>;
  data(): Promise<PlayerData>;
  /** Every secret stops working. The others keep their games, without this player's name. */
  forget(): Promise<void>;
  /** Gives up what is under way. The player is kept, and so are their rooms' connections. */
  close(): void;
}

export async function dataOf(
  client: PlayerClient,
  onProgress?: (games: number) => void,
): Promise<PlayerData> {
  const { player, totals, rivals, lobbies } = await client.call('home', {});
  const devices = await client.call('devices', {});
  const clubs = await client.call('clubs', {});
  const games = await client.all((before) => client.call('export', { before }), onProgress);
  return { player, devices, clubs, totals, rivals, lobbies, games };
}

function playerOf(client: PlayerClient, { id, name, face }: Profile): Player {
  return {
    id,
    name,
    face,
    secret: client.secret!,
    games: ({ before, limit } = {}) => client.call('games', { before, limit }),
    record: (game) => client.call('record', { game }),
    linkCode: () => client.call('linkCode', {}),
    recoveryKey: () => client.call('recoveryKey', {}),
    devices: () => client.call('devices', {}),
    removeDevice: (device) => client.call('removeDevice', { device }),
    data: () => dataOf(client),
    forget: () => client.call('forget', {}),
    close: () => client.close(),
  };
}

/** `device` is what the list of devices calls this one. */
export async function createPlayer(
  url: string | URL,
  as: { name: string; face?: number; device?: string },
): Promise<Player> {
  if (!isRecord(as)) throw badArgument(TypeError, `Expected { name: 'Ana' } or the like, not ${quote(as)}.`);
  const { name, face, device = '' } = as;
  const client = new PlayerClient(serverAt(url), freshSeed());
  return playerOf(client, await client.call('create', { person: { name, face }, device }));
}

/** Comes back by a device's `secret`. A `code`, from `linkCode` or `recoveryKey`, makes a new device with a secret of its own. */
export async function signIn(
  url: string | URL,
  by: { secret?: string; code?: string; device?: string },
): Promise<Player> {
  const { secret, code, device = '' } = by ?? {};
  if (typeof (secret ?? code) !== 'string') throw badArgument(TypeError, 'Expected { secret } or { code }.');
  const client = new PlayerClient(serverAt(url), secret ?? freshSeed());
  const profile =
    secret === undefined ? client.call('link', { code: code!, device }) : client.call('profile', {});
  return playerOf(client, await profile);
}
