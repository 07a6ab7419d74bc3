import { halvesOf } from 'pipworks/kit/tiles';
import type { DominoView } from './view.js';

/** The line from left to right, with each tile the way that it lies. A spinner's other arms are left off. */
export function glimpse({ line: [first, ...rest] }: DominoView): string[] {
  if (!first) return [];
  const row = [halvesOf(first.tile)];
  for (const { tile, end } of rest) {
    const [high, low] = halvesOf(tile);
    if (end === 'left') row.unshift(row[0][0] === low ? [high, low] : [low, high]);
    if (end === 'right') row.push(row.at(-1)![1] === high ? [high, low] : [low, high]);
  }
  return row.map((halves) => halves.join('-'));
}
