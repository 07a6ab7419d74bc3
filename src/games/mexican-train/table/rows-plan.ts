import { range } from 'pipworks/kit/rules';
import { clamp, type RackFit, type RackNeeds, type Room } from 'pipworks/kit/table';

/** In pixels, as the styles of `.rows` have them. */
const GAP = { across: 3, down: 4 };
const SMALLEST_TILE = 24;

/** The rack keeps its height, and the tiles their size, however they are shared between the rows. The lying ones follow a label as large as one of them. */
export function planTwoRows({ tiles, usual }: RackNeeds, room: Room): RackFit {
  const { width, height, em, isWide, isLarge, largest } = room;
  const heightOf = (tile: number, all: number, count: number): number => {
    const rowsOfLying = Math.ceil((count + 1) / Math.floor((width - 9) / (2 * tile + GAP.across)));
    const rows = Math.max(1, Math.ceil((all - count) / Math.floor((width - 5) / (tile + GAP.across))));
    return rowsOfLying * (tile + GAP.down) + rows * (2 * tile + GAP.down) + 8 + 0.6 * em;
  };
  const tallest = (tile: number, all: number): number =>
    Math.max(...range(all + 1).map((count) => heightOf(tile, all, count)));
  const share = 0.27 * (isLarge ? 1.2 : 1);
  const tileFor = (all: number, within: number): number => {
    let tile = Math.floor(Math.min(largest * 0.85, isWide ? height / (isLarge ? 13 : 16) : Infinity));
    while (tile > SMALLEST_TILE && tallest(tile, all) > within) tile--;
    return Math.max(SMALLEST_TILE, tile);
  };
  const most = Math.max(0.38 * height, 9 * em);
  const steady = Math.min(most, tallest(tileFor(usual, share * height), usual));
  const tile = tileFor(tiles, steady);
  const needed = tallest(tile, tiles);
  return { tile, scrolls: needed > most, height: clamp(needed, steady, most), usual: steady, proud: 0 };
}
