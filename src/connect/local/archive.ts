import { createStore, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import type { SavedGame } from '../../engine/game.js';

/** A finished game of a table with `storage-key`, as it is stored. Every later release has to read it. */
export interface ArchivedGame extends Pick<SavedGame, 'ruleset' | 'options' | 'seats'> {
  id: string;
  /** ISO 8601 text. */
  startedAt: string;
  endedAt: string;
  scores: number[];
  winners: number[];
  hasTeams: boolean;
}

/** They are in IndexedDB, as years of them would leave no room in `localStorage` for the game that is being played. */
const NAME = 'pipworks';
let opened: UseStore | undefined;

export function store(): UseStore {
  opened ??= createStore(NAME, 'games');
  return opened;
}

/** Where a stored game is played; nothing outside a page. */
export const pageAddress = (): string | undefined => globalThis.location?.href;

/** The save is apart, so that the list is read without it. Outside a browser there is nowhere to keep them. */
export async function archive(game: ArchivedGame, saved: SavedGame): Promise<void> {
  if (!globalThis.indexedDB) return;
  const entries: [string, unknown][] = [
    [`game ${game.id}`, game],
    [`save ${game.id}`, saved],
  ];
  await setMany(entries, store());
  const channel = new BroadcastChannel(NAME);
  channel.postMessage('archived');
  channel.close();
}

/** Calls `listener` when any table of the site has added a game. Returns a function that stops it. */
export function watchArchive(listener: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = listener;
  return () => channel.close();
}

/** All that is stored under names that start with `kind`. */
export async function archivedAs<Value>(kind: string): Promise<Value[]> {
  // To open the database would be to make it. Firefox cannot list them before version 126.
  if ((await indexedDB.databases?.())?.every(({ name }) => name !== NAME)) return [];
  const all = await keys<string>(store());
  const listed = all.filter((key) => key.startsWith(`${kind} `));
  return (await getMany<Value>(listed, store())).filter((value) => value !== undefined);
}

export const archivedGames = (): Promise<ArchivedGame[]> => archivedAs('game');

export const archivedSave = (id: string): Promise<SavedGame | undefined> => get(`save ${id}`, store());
