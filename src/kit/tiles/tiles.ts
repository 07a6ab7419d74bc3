import { range, sum } from '../../engine/data.js';
import { fold } from '../../text/typed.js';

/** Domino tiles, written high half first: `'6-4'`. */
const LARGEST_SET = 18;

/** The tile with these halves, in either order. */
export function formatTile(a: number, b: number): string {
  return a < b ? `${b}-${a}` : `${a}-${b}`;
}

/** Every tile's halves, in an order that makes each set the start of the next. A tile's place here is its id. */
export const HALVES = range(LARGEST_SET + 1).flatMap((high) =>
  range(high + 1).map((low) => [high, low] as const),
);
export const TILES = HALVES.map(([high, low]) => formatTile(high, low));
const IDS = new Map(TILES.map((tile, id) => [tile, id]));

/** A number from 0 for each tile. It is the tile's place in any `wholeSet` that has it. */
export function idOf(tile: string): number {
  return IDS.get(tile)!;
}

/** A tile's halves in the order written: `6-4`, `[6|4]`, `6 4`, `64` or `[6, 4]`. `undefined` for what is no tile. */
export function readHalves(given: unknown): number[] | undefined {
  if (typeof given !== 'string' && typeof given !== 'number' && !Array.isArray(given)) return undefined;
  if (Array.isArray(given) && !given.every(Number.isInteger)) return undefined;
  const text = String(given);
  const word = IDS.has(text)
    ? text
    : fold(text)
        .replace(/^[[(](.*)[)\]]$/, '$1')
        .trim();
  const found = /^(\d\d?)(?: *[\p{Pd}−|:/,x×*] *| +)(\d\d?)$/u.exec(word) ?? /^(\d)(\d)$/.exec(word);
  const halves = found?.slice(1).map(Number);
  return halves?.every((half) => half <= LARGEST_SET) ? halves : undefined;
}

/** Takes either half first. */
export function parseTile(given: unknown): string | undefined {
  const halves = readHalves(given);
  return halves && formatTile(halves[0], halves[1]);
}

export function halvesOf(tile: string): readonly [high: number, low: number] {
  return HALVES[idOf(tile)];
}

/** Whether either half is this number. */
export function bears(tile: string, number: number): boolean {
  return halvesOf(tile).includes(number);
}

/** The number that is left open when a tile is laid against `number`. */
export function otherHalf(tile: string, number: number): number {
  return pipsOf(tile) - number;
}

export function isDouble(tile: string): boolean {
  const [high, low] = halvesOf(tile);
  return high === low;
}

export function pipsOf(tile: string): number {
  const [high, low] = halvesOf(tile);
  return high + low;
}

export function pipsIn(tiles: readonly string[]): number {
  return sum(tiles.map(pipsOf));
}

/** Orders all tiles: by pips, then by the larger half. */
export function weightOf(tile: string): number {
  return pipsOf(tile) * (LARGEST_SET + 1) + halvesOf(tile)[0];
}

/** How many tiles the set has whose highest double is `set`. */
export function setSize(set: number): number {
  return ((set + 1) * (set + 2)) / 2;
}

export function wholeSet(set: number): string[] {
  return TILES.slice(0, setSize(set));
}

/** The tiles of a set that are not among these. */
export function restOfSet(set: number, known: readonly string[]): string[] {
  const gone = new Set(known);
  return wholeSet(set).filter((tile) => !gone.has(tile));
}

/** A move with its tile as `legalMoves` spells it. */
export function normaliseTile(move: Record<string, unknown>): Record<string, unknown> {
  const tile = parseTile(move.tile);
  return tile ? { ...move, tile } : move;
}
