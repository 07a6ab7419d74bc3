import { range } from '../../../engine/data.js';

/** How large the tiles on the rack are, and how much height they take. */

export const RACK_GAP = 4;
/** Between tiles where there are two rows. */
const TIGHT_GAP = 3;
const SMALLEST_TILE = 24;

export interface RackNeeds {
  /** How many tiles the rack holds now, and how many it is built for. */
  tiles: number;
  usual: number;
  /** Given where it has a second row, of tiles that lie on their sides: how many of them are there, or `null` while it is put away. */
  lying?: number | null;
  /** Whether tiles are being moved between the rows, so that the rack should not change height. */
  isSteady?: boolean;
}

interface Room {
  width: number;
  /** The table's. */
  height: number;
  em: number;
  isWide: boolean;
  isLarge: boolean;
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
}

/** The fewest rows in which the tiles are large enough to hit. */
function fitRack(
  tiles: number,
  width: number,
  largest: number,
  mostRows: number,
  least: number,
): [number, number] {
  const sizeIn = (rows: number): number =>
    Math.floor(Math.min(largest * (rows > 1 ? 0.75 : 1), (width - 8) / Math.ceil(tiles / rows) - RACK_GAP));
  for (let rows = 1; rows < mostRows; rows++) if (sizeIn(rows) >= least) return [rows, sizeIn(rows)];
  return [mostRows, Math.min(sizeIn(mostRows), Math.max(least, largest * 0.55))];
}

export function planRack(
  { tiles, usual }: RackNeeds,
  { width, height, em, isLarge, largest }: Room,
): RackFit {
  const least = Math.min(largest * 0.75, isLarge ? 36 : 27);
  const [rows, fitted] = fitRack(tiles || 1, width, largest, height < 30 * em ? 2 : 3, least);
  const tile = Math.max(SMALLEST_TILE, fitted);
  const lift = 0.9 * em;
  const oneRow = 2 * Math.min(largest, (width - 8) / Math.min(usual, 7) - RACK_GAP) + lift;
  return {
    tile,
    scrolls: fitted < tile,
    height: rows > 1 ? rows * (2 * tile + RACK_GAP) + lift : Math.max(oneRow, 2 * tile + lift),
    usual: rows > 1 ? oneRow : Math.max(oneRow, 2 * tile + lift),
    proud: rows > 1 ? 0.3 * em : oneRow * 0.52,
  };
}

/** The tiles keep their size however they are shared between the rows. The lying ones follow a label as large as one of them. */
export function planTwoRows({ tiles, usual, lying, isSteady }: RackNeeds, room: Room): RackFit {
  const { width, height, em, isWide, isLarge, largest } = room;
  const heightOf = (tile: number, all: number, count?: number | null): number => {
    const rowsOfLying = Math.ceil(((count ?? -1) + 1) / Math.floor((width - 9) / (2 * tile + TIGHT_GAP)));
    const rows = Math.max(1, Math.ceil((all - (count ?? 0)) / Math.floor((width - 5) / (tile + TIGHT_GAP))));
    return rowsOfLying * (tile + RACK_GAP) + rows * (2 * tile + RACK_GAP) + 8 + 0.6 * em;
  };
  const tallest = (tile: number, all: number): number =>
    Math.max(...range(all + 1).map((count) => heightOf(tile, all, count)));
  const share = 0.27 * (isLarge ? 1.2 : 1);
  const tileFor = (all: number): number => {
    let tile = Math.floor(Math.min(largest * 0.85, isWide ? height / (isLarge ? 13 : 16) : Infinity));
    while (tile > SMALLEST_TILE && tallest(tile, all) > share * height) tile--;
    return Math.max(SMALLEST_TILE, tile);
  };
  const most = Math.max(0.38 * height, 9 * em);
  const tile = tileFor(tiles);
  const needed = isSteady ? tallest(tile, tiles) : heightOf(tile, tiles, lying);
  return {
    tile,
    scrolls: needed > most,
    height: Math.min(most, needed),
    usual: Math.min(most, tallest(tileFor(usual), usual)),
    proud: 0,
  };
}
