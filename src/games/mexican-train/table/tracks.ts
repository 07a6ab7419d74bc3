import { range } from 'pipworks/kit/rules';
import type { Point, Size } from 'pipworks/kit/table';

/** Shares the field out among the trains: one column beside the hub, or two with the hub between them. All is in pixels. */

export interface Track extends Point {
  /** 1 where the train runs to the right from `x`, and -1 to the left. */
  way: number;
  /** The way there from the hub, and on to the table's edge, as a path. */
  path: string;
}

export interface Tracks {
  /** Half a tile. */
  unit: number;
  /** From one track to the next. */
  pitch: number;
  /** The height of the name over each train: 0 where there is no room for it. */
  label: number;
  /** Failing that, the room for the name at the track's far end, in half tiles. */
  aside: number;
  /** The room for a train, in half tiles. */
  length: number;
  /** More than the field's if the trains have to be scrolled. */
  height: number;
  hub: Point & { radius: number };
  tracks: Track[];
}

/** In half tiles: the owner's disc, a fold, the room for the next tile, and the hub alone or between two columns. */
export const ROOM = { owner: 1.12, fold: 1.12, next: 2.1, hub: [2.2, 1.5] };
/** In ems: a name at the far end of a track. */
const NAME = 3.8;
const SMALLEST = 20;
const GAP = 4;

/** `usual` is a size that the field keeps for a whole round. It decides the columns, so that trains do not change places. */
export function planTracks(count: number, field: Size, usual: Size, em: number, isLarge: boolean): Tracks {
  const { width, height } = field;
  const unitIn = (size: Size, columns: number, label: number, large = isLarge): number => {
    const shown = Math.max(1, (columns === 1 ? 3 : size.width > 32 * em ? 2 : 1) - Number(large));
    const across = ROOM.hub[columns - 1] + columns * (ROOM.owner + ROOM.fold + 2 * shown + ROOM.next);
    const down = (size.height - 2) / Math.ceil(count / columns) - label - GAP;
    return Math.floor(Math.min((large ? 3.6 : 2.9) * em, size.width / across, down));
  };
  const name = Math.round(0.95 * em);
  // The names give way to tiles of this size. For larger pieces, it is the most that the usual ones could have.
  const wanted = isLarge ? Math.max(unitIn(usual, 1, 0, false), unitIn(usual, 2, 0, false)) : SMALLEST;
  const [alone, paired] = [1, 2].map((columns) =>
    Math.max(
      unitIn(usual, columns, name),
      Math.min(isLarge ? Infinity : SMALLEST - 1, unitIn(usual, columns, 0)),
    ),
  );
  const isTight = alone < (isLarge ? wanted : 1.5 * em);
  const columns = isTight && paired > alone && width >= 15 * SMALLEST ? 2 : 1;
  const label = unitIn(field, columns, name) >= Math.min(wanted, unitIn(field, columns, 0)) ? name : 0;
  const unit = Math.max(unitIn(field, columns, label), Math.min(SMALLEST, Math.floor(width / 12.6)));

  const rows = Math.ceil(count / columns);
  const pitch = Math.max(unit + label + GAP, Math.min((height - 2) / rows, 2.5 * unit + label));
  const whole = Math.max(height, rows * pitch);
  const room = ROOM.hub[columns - 1] * unit;
  const hub = {
    x: columns > 1 ? width / 2 : room * 0.42,
    y: whole / 2 + label / 2,
    radius: Math.min(room * 0.48, whole / 2 - label),
  };
  const tracks = range(count).map((index): Track => {
    const onLeft = count - rows;
    const [way, row, among] = index < onLeft ? [-1, index, onLeft] : [1, index - onLeft, rows];
    const steps = row - (among - 1) / 2;
    const [x, y] = [columns > 1 ? hub.x + (way * room) / 2 : room, hub.y + steps * pitch];
    // The farther a track has to go, the farther out it leaves the hub, so that none crosses another.
    const from =
      columns > 1
        ? hub.x + way * 0.16 * unit
        : hub.x + hub.radius * (0.62 - (1.1 * Math.abs(steps)) / (rows / 2));
    const bend = Math.min(Math.abs(y - hub.y), Math.abs(x - from));
    const turn = `V${y - Math.sign(steps) * bend}Q${from} ${y} ${from + way * bend} ${y}`;
    return { x, y, way, path: `M${from} ${hub.y}${turn}H${way > 0 ? width : 0}` };
  });
  const free = (width - room) / columns / unit - ROOM.owner - ROOM.next;
  const aside = !label && free - (NAME * em) / unit > ROOM.fold + 4 ? (NAME * em) / unit : 0;
  return { unit, pitch, label, aside, length: free - aside, height: whole, hub, tracks };
}

/** How many of a train's tiles lie before its fold, and how many in it. The last are always in sight. */
export function foldOf(count: number, length: number): { before: number; folded: number } {
  if (2 * count <= length + 0.01) return { before: count, folded: 0 };
  const shown = Math.max(1, Math.floor((length - ROOM.fold + 0.01) / 2));
  return { before: Number(shown > 2), folded: count - shown };
}
