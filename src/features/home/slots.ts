import type { GameListing } from '../../engine/listings.js';
import type { View } from '../../engine/view.js';
import type { GameTable } from '../../tag/game-table.js';

/** A game that is started from the home screen is stored in a slot such as `block-2`, so that starting one never ends another. */

const KEY = 'home-';

export const DAILY_KEY = 'daily';

export const keyOfSlot = (slot: string): string => KEY + slot;

/** The slot that a `storage-key` stands for, if it is one of ours. */
export const slotOf = (key = ''): string | undefined =>
  key.startsWith(KEY) ? key.slice(KEY.length) : undefined;

/** The path of the listing that a slot was made for. */
export const pathOf = (slot: string): string => slot.replace(/-\d+$/, '');

/** A slot is used again once its game is over, and so keeps the player's settings. */
export function freeSlot({ path }: GameListing, keysInUse: (string | undefined)[]): string {
  let number = 1;
  while (keysInUse.includes(keyOfSlot(`${path}-${number}`))) number++;
  return `${path}-${number}`;
}

/** A finished game that the table's slot still holds gives way to a new one. */
export function dealIfOver(table: GameTable<View>): void {
  const deal = (): void => (table.game?.view().phase === 'over' ? table.newGame() : undefined);
  table.addEventListener('game-start', () => queueMicrotask(deal), { once: true });
}

/** Its page in the app. */
export function addressOfSlot(slot: string): string {
  const number = slot.split('-').at(-1);
  return `?game=${pathOf(slot)}${number === '1' ? '' : `&slot=${number}`}`;
}

export function slotAt({ path }: GameListing, query: URLSearchParams): string {
  return `${path}-${/^\d{1,4}$/.exec(query.get('slot') ?? '') ?? 1}`;
}
