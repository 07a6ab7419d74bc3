import { halvesOf } from '../tiles/tiles.js';

/** A hand as a graph: bit `b` of entry `a` is set, and bit `a` of entry `b`, if it holds the tile a-b. */
export type Links = Int32Array;

/** It is no class, as a subclass of `Int32Array` slows a search by a third. */
export const Links = {
  /** How many numbers there are, from the blank to the 18. */
  NUMBERS: 19,

  of(tiles: readonly string[] = []): Links {
    const links = new Int32Array(Links.NUMBERS);
    for (const tile of tiles) Links.add(links, ...halvesOf(tile));
    return links;
  },

  add(links: Links, a: number, b: number): void {
    links[a] |= 1 << b;
    links[b] |= 1 << a;
  },

  remove(links: Links, a: number, b: number): void {
    links[a] &= ~(1 << b);
    links[b] &= ~(1 << a);
  },
};

/** The highest number in a mask; -1 if it is empty. */
export function highestIn(mask: number): number {
  return 31 - Math.clz32(mask);
}
