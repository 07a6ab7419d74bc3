/** How large the tiles on the rack are, and how much height they take. */

export const RACK_GAP = 4;
export const SMALLEST_TILE = 24;

export interface RackNeeds {
  /** How many tiles the rack holds now, and how many it is built for. */
  tiles: number;
  usual: number;
  /** Given where it has two rows: it takes the place of `planRack`. The rest of the needs are its own. */
  planRows?(needs: this, room: Room): RackFit;
}

export interface Room {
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
