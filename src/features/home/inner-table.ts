import type { SavedGame } from '../../engine/game.js';
import type { GameListing } from '../../engine/listings.js';
import type { View } from '../../engine/view.js';
import type { GameTable } from '../../tag/game-table.js';
import { loadTable } from './lists/catalogue.js';
import { dealIfOver, keyOfSlot } from './slots.js';

/** The tables that open inside the tag. It is there to keep a record, so each stores its game. */

export interface InnerTable {
  listing: GameListing;
  element: GameTable<View>;
}

async function create({ tag, variant }: GameListing): Promise<GameTable<View>> {
  await loadTable(tag);
  const element = document.createElement(tag) as GameTable<View>;
  if (variant) element.setAttribute('variant', variant);
  return element;
}

/** With `isNew`, a finished game that the slot still holds gives way. */
export async function tableInSlot(
  listing: GameListing,
  slot: string,
  isNew: boolean,
  server?: URL,
): Promise<InnerTable> {
  const element = await create(listing);
  element.setAttribute('storage-key', keyOfSlot(slot));
  if (server) element.setAttribute('server', server.href);
  if (isNew) dealIfOver(element);
  return { listing, element };
}

/** The player's progress is kept. */
export async function tableWithLesson(listing: GameListing, lesson: string): Promise<InnerTable> {
  const element = await create(listing);
  element.dataset.kept = '';
  element.lesson = lesson;
  return { listing, element };
}

/** A finished game, to look at. It is not stored again, but a game that is started from it is, in the slot that `onNewGame` gives. */
export async function tableWith(
  listing: GameListing,
  id: string,
  saved: SavedGame,
  onNewGame: () => string,
): Promise<InnerTable> {
  const element = await create(listing);
  element.noUndo = true;
  // Its review is kept for the record, under this.
  element.dataset.kept = id;
  element.load(saved);
  const keep = (): void => {
    const started = element.save()!;
    element.noUndo = false;
    delete element.dataset.kept;
    element.setAttribute('storage-key', keyOfSlot(onNewGame()));
    element.load(started);
  };
  element.addEventListener('game-start', ({ detail }) => {
    if (!detail.resumed && !element.storageKey) queueMicrotask(keep);
  });
  return { listing, element };
}
