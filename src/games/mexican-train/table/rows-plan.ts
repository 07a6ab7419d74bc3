import { range } from 'pipworks/kit/rules';
import type { RackFit, RackNeeds, Room } from 'pipworks/kit/table';

/** In pixels, as the styles of `.rows` have them. */
const GAP = { across: 3, down: 4 };
const SMALLEST_TILE = 24;

export interface RowsNeeds extends RackNeeds {
  /** How many tiles lie in the plan, or `null` while it is put away. */
  lying: number | null;
  /** Whether tiles are being moved between the rows, so that the rack should not change height. */
  isSteady: boolean;
}

/** The tiles keep their size however they are shared between the rows. The lying ones follow a label as large as one of them. */
export function planTwoRows({ tiles, usual, lying, isSteady }: RowsNeeds, room: Room): RackFit {
  const { width, height, em, isWide, isLarge, largest } = room;
  const heightOf = (tile: number, all: number, count?: number | null): number => {
    const rowsOfLying = Math.ceil(((count ?? -1) + 1) / Math.floor((width - 9) / (2 * tile + GAP.across)));
    const rows = Math.max(1, Math.ceil((all - (count ?? 0)) / Math.floor((width - 5) / (tile + GAP.across))));
    return rowsOfLying * (tile + GAP.down) + rows * (2 * tile + GAP.down) + 8 + 0.6 * em;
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
