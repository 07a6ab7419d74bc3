import { range, sum } from 'pipworks/kit/rules';
import { idOf } from 'pipworks/kit/tiles';
import { HIGH, LOW } from '../fast-table.js';

/** Sets of double-six tiles as bits by id, and moves as small numbers. */

const TILES = 28;
/** Stands for both ends of an empty line, which any tile fits. */
export const ANY = 7;

function tilesWhere(holds: (tile: number) => boolean): number {
  return sum(range(TILES).map((tile) => (holds(tile) ? 1 << tile : 0)));
}

/** By number: the tiles that bear it, and its double. */
export const BEARING = Int32Array.from(range(ANY + 1), (number) =>
  tilesWhere((tile) => [ANY, HIGH[tile], LOW[tile]].includes(number)),
);
export const DOUBLE = Int32Array.from(range(ANY + 1), (number) =>
  tilesWhere((tile) => HIGH[tile] === number && LOW[tile] === number),
);
export const DOUBLES = tilesWhere((tile) => HIGH[tile] === LOW[tile]);

/** A move is twice its tile's id, and one more if it is the low half that joins the line. A knock comes after those. */
export const KNOCK = 2 * TILES;
export const COVERED = Uint8Array.from(range(KNOCK), (move) => (move & 1 ? LOW : HIGH)[move >> 1]);
export const OPENED = Uint8Array.from(range(KNOCK), (move) => (move & 1 ? HIGH : LOW)[move >> 1]);

export function moveOf(tile: number, covered: number): number {
  return 2 * tile + (covered === ANY || covered === HIGH[tile] ? 0 : 1);
}

export function maskOf(tiles: readonly string[]): number {
  return sum(tiles.map((tile) => 1 << idOf(tile)));
}

export function firstOf(tiles: number): number {
  return 31 - Math.clz32(tiles & -tiles);
}

export function countOf(tiles: number): number {
  const pairs = tiles - ((tiles >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Each of the 128 subsets of each run of seven ids, so that a whole hand takes four look-ups. */
const SUBSETS = range(4 * 128).map((at) => range(7, 7 * (at >> 7)).filter((tile) => (at >> (tile % 7)) & 1));
const PIPS = Uint8Array.from(SUBSETS, (tiles) => sum(tiles.map((tile) => HIGH[tile] + LOW[tile])));
const NUMBERS = Uint8Array.from(SUBSETS, (tiles) =>
  tiles.reduce((numbers, tile) => numbers | (1 << HIGH[tile]) | (1 << LOW[tile]), 0),
);

/** The numbers that these tiles bear, as bits. */
export function numbersIn(tiles: number): number {
  return (
    NUMBERS[tiles & 127] |
    NUMBERS[128 + ((tiles >> 7) & 127)] |
    NUMBERS[256 + ((tiles >> 14) & 127)] |
    NUMBERS[384 + (tiles >> 21)]
  );
}

export function weigh(tiles: number): number {
  return (
    PIPS[tiles & 127] +
    PIPS[128 + ((tiles >> 7) & 127)] +
    PIPS[256 + ((tiles >> 14) & 127)] +
    PIPS[384 + (tiles >> 21)]
  );
}

/** By a set of numbers, also as bits: the tiles that bear any of them. */
export const BEARING_ANY = Int32Array.from(range(128), (numbers) =>
  tilesWhere((tile) => (numbers & ((1 << HIGH[tile]) | (1 << LOW[tile]))) !== 0),
);
