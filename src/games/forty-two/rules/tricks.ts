import { best, sum } from 'pipworks/kit/rules';
import { bears, halvesOf, isDouble, pipsOf } from 'pipworks/kit/tiles';
import type { FortyTwoOptions } from './options.js';

export type Suit = number | 'doubles';
export type Trump = Suit | 'none' | 'nello';

/** All that decides which suit a tile is of. */
export interface Suits {
  trump: Trump | null;
  options: Pick<FortyTwoOptions, 'doubles'>;
}

export interface TrickPlay {
  seat: number;
  tile: string;
}

export function isTrump(tile: string, { trump }: Suits): boolean {
  return typeof trump === 'number' ? bears(tile, trump) : trump === 'doubles' && isDouble(tile);
}

/** The suit that a lead calls for. */
export function suitLed(tile: string, suits: Suits): Suit {
  if (isTrump(tile, suits)) return suits.trump as Suit;
  return suits.trump === 'nello' && isDouble(tile) ? 'doubles' : halvesOf(tile)[0];
}

export function follows(tile: string, suit: Suit, suits: Suits): boolean {
  const { trump, options } = suits;
  if (suit === 'doubles') return isDouble(tile);
  if (!bears(tile, suit)) return false;
  if (trump === 'doubles') return !isDouble(tile) || options.doubles === 'both-suits';
  return trump === 'nello' ? !isDouble(tile) : suit === trump || !isTrump(tile, suits);
}

const DOUBLE_RANK = 7;
const TRUMP_RANK = 10;

function rankIn(tile: string, suit: Suit): number {
  if (suit === 'doubles') return halvesOf(tile)[0];
  return isDouble(tile) ? DOUBLE_RANK : pipsOf(tile) - suit;
}

/** The highest power takes the trick. A tile that neither follows nor trumps has none. */
export function powerOf(tile: string, led: Suit, suits: Suits): number {
  if (isTrump(tile, suits)) return 1 + TRUMP_RANK + rankIn(tile, suits.trump as Suit);
  return follows(tile, led, suits) ? 1 + rankIn(tile, led) : 0;
}

export function playable(
  hand: readonly string[],
  trick: readonly TrickPlay[],
  suits: Suits,
): readonly string[] {
  const following = trick.length
    ? hand.filter((tile) => follows(tile, suitLed(trick[0].tile, suits), suits))
    : [];
  return following.length ? following : hand;
}

/** The play that is taking the trick. */
export function winning(trick: readonly TrickPlay[], suits: Suits): TrickPlay {
  const led = suitLed(trick[0].tile, suits);
  return best(trick, ({ tile }) => powerOf(tile, led, suits));
}

/** Tiles of five or ten pips count that much. */
export function countOf(tile: string): number {
  const pips = pipsOf(tile);
  return pips === 5 || pips === 10 ? pips : 0;
}

export function pointsOf(trick: readonly TrickPlay[]): number {
  return 1 + sum(trick.map(({ tile }) => countOf(tile)));
}
