import { halvesOf } from '../tiles/tiles.js';

/** A hand as a graph: bit `b` of entry `a` is set, and bit `a` of entry `b`, if it holds the tile a-b. */
export type Links = Int32Array;

export const NUMBERS = 19;

export function link(links: Links, a: number, b: number): void {
  links[a] |= 1 << b;
  links[b] |= 1 << a;
}

export function unlink(links: Links, a: number, b: number): void {
  links[a] &= ~(1 << b);
  links[b] &= ~(1 << a);
}

export function linksOf(tiles: readonly string[]): Links {
  const links = new Int32Array(NUMBERS);
  for (const tile of tiles) link(links, ...halvesOf(tile));
  return links;
}

/** The highest number in a mask; -1 if it is empty. */
export function highestIn(mask: number): number {
  return 31 - Math.clz32(mask);
}
