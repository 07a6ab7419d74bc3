import { best, range, sum } from 'pipworks/kit/rules';
import { clamp, distance, type Point } from 'pipworks/kit/table';
import {
  gapBetween,
  hinged,
  laidAt,
  moved,
  startsAfter,
  tipOf,
  toesOf,
  type Pose,
  type Shape,
} from './shapes.js';

/** Turns a new tile towards open cloth, near the middle, and out of the other ends' way. */

interface Table {
  tiles: readonly Shape[];
  /** Where the next tile of each other end starts. */
  others: readonly Pose[];
  stretch: number;
}

const TURNS = [0, -15, 15, -30, 30, -45, 45];
/** Gaps: the least between tiles that do not join, and the one that is wanted. */
const GAP = { least: 0.08, wanted: 0.8 };
/** How many tiles ahead of an end its way is kept open, how far each is taken to bend, and how much less each counts than the last. */
const WAY = { tiles: 4, degrees: 25, fade: 0.5 };
/** How far from the middle a tile lies at no cost. */
const FREE = 4.6;
/** From a search over seeded rounds, for large tiles and few threads. */
const COST = {
  turn: 0.3,
  inwards: 0.36,
  remote: 0.52,
  near: 2.2,
  ownWay: 3.6,
  otherWay: 0.5,
  otherRoom: 4.6,
};

/** In degrees: how far a heading would have to turn to lead away from the middle. */
function turnOutwards({ x, y, angle }: Pose, stretch: number): number {
  const turn = Math.atan2(y, x * stretch) - angle;
  return (Math.atan2(Math.sin(turn), Math.cos(turn)) * 180) / Math.PI;
}

/** How far out a point is, by rings that have the field's shape. */
function remoteness({ x, y }: Point, stretch: number): number {
  return ((x ** 2 / stretch) ** 2 + (y ** 2 * stretch) ** 2) ** 0.25;
}

/** The tiles that would come after a start, if they bent gently outwards. */
function wayFrom(start: Pose, stretch: number): Shape[] {
  let next = start;
  return range(WAY.tiles).map((step) => {
    const shape = laidAt(
      hinged(next, step && clamp(turnOutwards(next, stretch), -WAY.degrees, WAY.degrees)),
      false,
    );
    next = tipOf(shape);
    return shape;
  });
}

function crowding(shape: Shape, others: readonly Shape[]): number {
  return sum(others.map((other) => Math.max(0, GAP.wanted - gapBetween(shape, other)) ** 2));
}

/** A double needs room for its three toes too. */
function withToes(shape: Shape): Shape[] {
  return shape.isAcross ? [shape, ...toesOf(shape).map((toe) => laidAt(toe, false))] : [shape];
}

function costOf(shape: Shape, last: Shape, near: Shape[], ways: Shape[][], stretch: number): number {
  const own = startsAfter(shape).map((start) => wayFrom(start, stretch));
  const ahead = range(WAY.tiles).map((step) => {
    const theirs = ways.map((way) => way[step]);
    const blocked = sum(own.map((way) => crowding(way[step], near) + crowding(way[step], theirs) / 2));
    const blocking = sum(withToes(shape).map((part) => crowding(part, theirs)));
    return WAY.fade ** step * (COST.ownWay * blocked + (step ? COST.otherWay : COST.otherRoom) * blocking);
  });
  return (
    COST.turn * Math.abs(shape.angle - last.angle) +
    COST.inwards * (turnOutwards(shape, stretch) / 90) ** 4 +
    COST.remote * Math.max(0, remoteness(moved(shape, 2), stretch) - FREE) +
    COST.near * crowding(shape, near) +
    sum(ahead)
  );
}

/** Starts on a ring round an end, heading away from it or from the middle. */
function ringAround(start: Pose, radius: number, stretch: number): Pose[] {
  return range(24).flatMap((way) => {
    const there = moved(moved(start, 0, 0, way * 15), radius);
    return [there, moved(there, 0, 0, turnOutwards(there, stretch))];
  });
}

/** A tile that finds no room at the end of `last` is laid further off, on a `thread`. Far enough off there is always room. */
export function findPlace(
  { tiles, others, stretch }: Table,
  last: Shape,
  isAcross: boolean,
): Shape & { thread?: Point } {
  const start = tipOf(last);
  const corners = isAcross ? [] : [-1, 1].map((side) => moved(start, -0.5, side / 2, side * 90));
  const joints = [...TURNS.map((turn) => hinged(start, turn)), ...corners];
  for (let off = 0; ; off += off < 2 ? 0.5 : 1) {
    const isNear = (point: Point): boolean => distance(point, start) < off + 3 * WAY.tiles;
    const near = tiles.filter((tile) => tile !== last && isNear(tile));
    const fits = (part: Shape): boolean =>
      gapBetween(part, last) >= 0 && near.every((tile) => gapBetween(part, tile) >= GAP.least);
    const shapes = (off ? ringAround(start, off, stretch) : joints)
      .map((there) => laidAt(there, isAcross))
      .filter((shape) => withToes(shape).every(fits));
    if (!shapes.length) continue;
    const ways = others.filter(isNear).map((other) => wayFrom(other, stretch));
    const shape = best(shapes, (each) => -costOf(each, last, near, ways, stretch));
    return off ? { ...shape, thread: start } : shape;
  }
}
