import { range } from '../../../engine/data.js';

/** Where pips lie, in a square from -1 to 1. Dice and dominoes share the layouts up to six. */
type Pip = readonly [x: number, y: number];

const CENTRE: Pip[] = [[0, 0]];
const DIAGONAL: Pip[] = [
  [1, -1],
  [-1, 1],
];

function column(x: number, count: number): Pip[] {
  return range(count).map((row) => [x, count === 1 ? 0 : -1 + (2 * row) / (count - 1)]);
}

function columns(...counts: number[]): Pip[] {
  return counts.flatMap((count, index) => column(-1 + (2 * index) / (counts.length - 1), count));
}

const PIPS: readonly (readonly Pip[])[] = [
  [],
  CENTRE,
  DIAGONAL,
  [...DIAGONAL, ...CENTRE],
  columns(2, 2),
  columns(2, 1, 2),
  columns(3, 3),
  columns(3, 1, 3),
  columns(3, 2, 3),
  columns(3, 3, 3),
  columns(4, 2, 4),
  columns(4, 3, 4),
  columns(4, 4, 4),
  [...columns(4, 2, 2, 4), ...CENTRE],
  columns(5, 4, 5),
  columns(5, 5, 5),
  columns(4, 4, 4, 4),
  columns(5, 4, 3, 5),
  columns(5, 4, 4, 5),
];

/** All of a number's pips as one path: each is a line of no length, to be stroked with round ends. */
export function pipPath(number: number, reach: number, [across, down] = [0, 0], sideways = false): string {
  return (PIPS[number] ?? [])
    .map(([x, y]) => (sideways ? [y, -x] : [x, y]))
    .map(([x, y]) => `M${across + x * reach} ${down + y * reach}h0`)
    .join('');
}
