import { range } from 'pipworks/kit/rules';
import type { RackFit, RackNeeds, Room } from 'pipworks/kit/table';

/** The rack's two rows: the plan's tiles lie in a tray, after a label as large as one of them, and the rest stand below. */

type Rack = Pick<Room, 'width' | 'height' | 'em'>;

/** In pixels, as the styles of `.rows` have them. `edges` is what the rack's top and the tray's rim take. */
const TRAY = { across: 1, down: 3, sides: 6, edges: 12 };
const STANDING = { across: 3, down: 4, sides: 8 };
/** As shares of a tile's width: how far a playable one rises, and how far a long plan may shrink them. */
const RISE = 0.14;
const SHRUNK = 0.7;
const SMALLEST_TILE = 24;
/** In ems: the label of an empty plan, and the usual limits of a tile. */
const SIZE = { label: 1.7, handy: 2, largest: 3.6 };
/** The rack has room for so many drawn tiles, and for no fewer than `least` in all. */
const SPARE = { drawn: 6, least: 20 };

function standingRows(width: number, tile: number, count: number): number {
  return Math.ceil(count / Math.floor((width - STANDING.sides + STANDING.across) / (tile + STANDING.across)));
}

function heightOf({ width, em }: Rack, tile: number, tiles: number, planned: number): number {
  const abreast = Math.floor((width - TRAY.sides + TRAY.across) / (2 * tile + TRAY.across));
  const lying = Math.ceil((planned + 1) / abreast) * (tile + TRAY.down) - TRAY.down;
  const tray = planned ? lying : Math.max(SMALLEST_TILE, SIZE.label * em);
  const standing = standingRows(width, tile, tiles - planned) * (2 * tile + STANDING.down) - STANDING.down;
  return Math.ceil(TRAY.edges + tray + RISE * tile + standing);
}

function tallestOf(rack: Rack, tile: number, tiles: number): number {
  return Math.max(...range(tiles + 1).map((planned) => heightOf(rack, tile, tiles, planned)));
}

function largestThat(fits: (tile: number) => boolean, limit: number): number {
  let tile = Math.max(SMALLEST_TILE, Math.floor(limit));
  while (tile > SMALLEST_TILE && !fits(tile)) tile--;
  return tile;
}

/**
 * The largest tiles that the rack holds with so many of them `planned`. While the player `isSorting` they have the size that
 * suits every plan, so that no tap changes it. `margin` shares the standing tiles evenly among their rows.
 */
export function fitRows(
  rack: Rack,
  tiles: number,
  planned: number,
  { isSorting = false, isLarge = false },
): { tile: number; scrolls: boolean; margin: number } {
  const needed = (size: number): number =>
    isSorting ? tallestOf(rack, size, tiles) : heightOf(rack, size, tiles, planned);
  const tile = largestThat(
    (size) => needed(size) <= rack.height,
    SIZE.largest * rack.em * (isLarge ? 1.25 : 1),
  );
  const scrolls = heightOf(rack, tile, tiles, planned) > rack.height;
  const rows = standingRows(rack.width, tile, tiles - planned);
  const taken = Math.ceil((tiles - planned) / rows) * (tile + STANDING.across);
  return {
    tile,
    scrolls,
    margin: rows < 2 || isSorting || scrolls ? 0 : Math.floor((rack.width - taken) / 2),
  };
}

/** The height follows from the deal alone. No move or plan changes it, and larger pieces take nothing from the trains. */
export function planTwoRows({ tiles, usual }: RackNeeds, room: Room): RackFit {
  const { width, em, isWide } = room;
  const limit = Math.min(SIZE.largest * em, room.height / 14);
  const inOneRow = largestThat((size) => standingRows(width, size, usual) === 1, limit);
  const dealt =
    isWide || inOneRow >= SIZE.handy * em
      ? inOneRow
      : largestThat((size) => heightOf(room, size, usual, 0) <= 0.27 * room.height, limit);
  const needed = Math.max(
    heightOf(room, dealt, usual, 0),
    tallestOf(room, Math.max(SMALLEST_TILE, Math.floor(SHRUNK * dealt)), usual),
    heightOf(room, SMALLEST_TILE, Math.max(usual + SPARE.drawn, SPARE.least), 0),
  );
  const height = Math.min(needed, Math.max(0.38 * room.height, 9 * em));
  const { tile, scrolls } = fitRows({ width, height, em }, tiles, 0, room);
  return { tile, scrolls, height, usual: height, proud: 0 };
}
