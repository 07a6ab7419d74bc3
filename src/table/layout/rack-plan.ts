import { best, range } from '../../engine/data.js';
import { clamp } from './rect.js';

/** How large the tiles on the rack are, and how much height they take. */

export const RACK_GAP = 4;
export const SMALLEST_TILE = 24;

export interface RackNeeds {
  /** How many tiles the rack holds now, and how many it is built for. */
  tiles: number;
  usual: number;
  /** Whether tiles are drawn, so that it may have to hold many more. */
  grows?: boolean;
  /** Given where it has two rows: it takes the place of `planRack`. */
  planRows?(needs: RackNeeds, room: Room): RackFit;
}

export interface Room {
  width: number;
  /** The table's. */
  height: number;
  em: number;
  isWide: boolean;
  isLarge?: boolean;
  largest: number;
}

export interface RackFit {
  tile: number;
  scrolls: boolean;
  height: number;
  /** A height that stays the same all through a round. */
  usual: number;
  /** How much of it stands above the wood. */
  proud: number;
  /** The margin to either side that shares the tiles evenly among their rows. */
  spare?: number;
}

/** What so many rows take, with room for the top one's tiles to rise. */
function heightOf(rows: number, tile: number, em: number): number {
  return rows > 1 ? rows * (2 * tile + RACK_GAP) + 0.4 * em : 2 * tile + 0.9 * em;
}

/**
 * The rack keeps one height through a round, so that nothing round it moves, and its tiles are as large as fit. Only a
 * hand that outgrows it at the smallest size gets another row.
 */
export function planRack(
  { tiles, usual, grows }: RackNeeds,
  { width, height, em, isWide, isLarge, largest }: Room,
): RackFit {
  const mostRows = height < 30 * em ? 2 : 3;
  const across = (count: number, rows: number): number =>
    Math.floor(Math.min(largest, (width - 8) / Math.ceil((count || 1) / rows) - RACK_GAP));
  const rowsFor = (count: number, least: number): number =>
    range(mostRows, 1).find((rows) => across(count, rows) >= least) ?? mostRows;
  const handy = Math.max(SMALLEST_TILE, Math.min(Math.floor(largest * 0.75), isLarge ? 36 : 27));
  const usualRows = rowsFor(usual, handy);
  const usualTile =
    usualRows > 1
      ? clamp(across(usual, usualRows), SMALLEST_TILE, Math.max(handy, largest * 0.62))
      : across(Math.min(usual, 7), 1);
  // On a tall table Draw lies on top of the rack, and must not jump from under a finger.
  const steady = Math.max(
    heightOf(usualRows, usualTile, em),
    grows && !isWide ? heightOf(2, SMALLEST_TILE, em) : 0,
  );
  const whole = Math.max(steady, heightOf(rowsFor(tiles, SMALLEST_TILE), SMALLEST_TILE, em));
  const sizeIn = (rows: number): number =>
    Math.min(across(tiles, rows), Math.floor((whole - heightOf(rows, 0, em)) / (2 * rows) + 0.01));
  const rows = best(range(mostRows, 1), sizeIn);
  const fitted = sizeIn(rows);
  const isEvened = rows > 1 && fitted >= SMALLEST_TILE;
  return {
    tile: Math.max(SMALLEST_TILE, fitted),
    spare: isEvened ? (width - Math.ceil(tiles / rows) * (fitted + RACK_GAP)) / 2 : 0,
    scrolls: fitted < SMALLEST_TILE,
    height: whole,
    usual: steady,
    proud: rows > 1 || usualRows > 1 ? 0.3 * em : whole - 0.48 * heightOf(1, usualTile, em),
  };
}
