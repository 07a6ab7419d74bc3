import type { Point } from 'pipworks/kit/table';
import { halvesOf, isDouble, otherHalf } from 'pipworks/kit/tiles';
import { ENGINE, laidAt, startsAfter, toesOfEngine, type Pose, type Shape } from './shapes.js';
import { findPlace } from './steering.js';

/** Where the tiles of Chicken Foot lie. Each is laid for good, so no tile moves when another comes. */

export interface Laid extends Shape {
  tile: string;
  /** The half that meets the tile before it, and the other. */
  halves: [number, number];
  /** Given if it does not touch that tile: the point on it from which the thread runs. */
  thread?: Point;
}

export interface Tip {
  pips: number;
  /** The tile that it belongs to. */
  last: Laid;
  /** Where its next tile starts. A foot has one for each toe that it still needs. */
  starts: Pose[];
}

export interface Layout {
  tiles: Laid[];
  /** By the tile that each belongs to, which is the `end` of a move. */
  tips: Map<string, Tip>;
  /** How many times wider than high the tiles should spread. */
  stretch: number;
}

export function withEngine(engine: string, toes: number, stretch: number): Layout {
  const [pips] = halvesOf(engine);
  const last: Laid = { ...ENGINE, tile: engine, halves: [pips, pips] };
  return { tiles: [last], tips: new Map([[engine, { pips, last, starts: toesOfEngine(toes) }]]), stretch };
}

/** Where a tile would lie on an end. */
export function placeOn({ tiles, tips, stretch }: Layout, end: string, tile: string): Laid {
  const { pips, last, starts } = tips.get(end)!;
  const others = [...tips].flatMap(([other, tip]) => (other === end ? [] : [tip.starts[0]]));
  // A toe's place was kept for it when its foot was laid.
  const shape = last.isAcross
    ? laidAt(starts[0], false)
    : findPlace({ tiles, others, stretch }, last, isDouble(tile));
  return { ...shape, tile, halves: [pips, otherHalf(tile, pips)] };
}

export function withPlay(layout: Layout, { tile, end }: { tile: string; end: string }): Layout {
  const last = placeOn(layout, end, tile);
  const tips = new Map(layout.tips);
  const from = tips.get(end)!;
  if (from.starts.length > 1) tips.set(end, { ...from, starts: from.starts.slice(1) });
  else tips.delete(end);
  tips.set(tile, { pips: last.halves[1], last, starts: startsAfter(last) });
  return { ...layout, tiles: [...layout.tiles, last], tips };
}
