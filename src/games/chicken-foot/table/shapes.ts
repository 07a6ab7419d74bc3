import type { Point } from 'pipworks/kit/table';

/** How tiles lie against each other at any angle. The unit is half a tile, y grows downwards, and angles are in radians. */

/** A point with a heading. For a tile it is the middle, and for a place to lay one the middle of the edge that it would start from. */
export interface Pose extends Point {
  angle: number;
}

export interface Shape extends Pose {
  /** A double lies across its heading. */
  isAcross: boolean;
}

const DEGREE = Math.PI / 180;
/** Between tiles that meet. */
const JOINT = 0.02;

/** `right` is to the right of the heading. */
export function moved({ x, y, angle }: Pose, ahead: number, right = 0, degrees = 0): Pose {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    x: x + cos * ahead - sin * right,
    y: y + sin * ahead + cos * right,
    angle: angle + degrees * DEGREE,
  };
}

export function laidAt(start: Pose, isAcross: boolean): Shape {
  return { ...moved(start, (isAcross ? 0.5 : 1) + JOINT), isAcross };
}

/** Where the next tile starts, if it goes straight on from one that is no double. */
export function tipOf(tile: Shape): Pose {
  return moved(tile, 1);
}

/** Turns a start about its corner on that side, so that the two tiles still touch. */
export function hinged(start: Pose, degrees: number): Pose {
  const side = Math.sign(degrees) / 2;
  return moved(moved(start, 0, side, degrees), 0, -side);
}

/** A foot's three toes, from the left. The outer ones lean on its corners. */
export function toesOf(double: Shape): Pose[] {
  return [-1, 0, 1].map((side) => (side ? moved(double, 0.59, side * 0.91, side * 40) : moved(double, 0.5)));
}

/** Where the tiles that follow this one start. */
export function startsAfter(shape: Shape): Pose[] {
  return shape.isAcross ? toesOf(shape) : [tipOf(shape)];
}

export const ENGINE: Shape = { x: 0, y: 0, angle: Math.PI / 2, isAcross: true };

/** One on each end of the engine, and one or two on each side. */
export function toesOfEngine(count: number): Pose[] {
  return [0, 180].flatMap((degrees) => {
    const side = moved(ENGINE, 0, 0, degrees);
    const along =
      count > 4 ? [-1, 1].map((way) => moved(side, 0.72, way * 0.48, way * 25)) : [moved(side, 0.5)];
    return [moved(side, 0, 1, 90), ...along];
  });
}

/** How far a tile reaches from its middle in a direction. */
export function reachOf({ angle, isAcross }: Shape, direction: number): number {
  const [along, across] = [Math.abs(Math.cos(direction - angle)), Math.abs(Math.sin(direction - angle))];
  return isAcross ? along / 2 + across : along + across / 2;
}

/** The clear way between two tiles, or a little less: negative if they overlap. */
export function gapBetween(a: Shape, b: Shape): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const apart = Math.sqrt(x * x + y * y);
  // No part of a tile is further than 1.12 from its middle.
  if (apart > 3.1) return apart - 2.24;
  let gap = -Infinity;
  for (const axis of [a.angle, a.angle + Math.PI / 2, b.angle, b.angle + Math.PI / 2])
    gap = Math.max(
      gap,
      Math.abs(x * Math.cos(axis) + y * Math.sin(axis)) - reachOf(a, axis) - reachOf(b, axis),
    );
  return gap;
}
