import { range } from '../../engine/data.js';

/** The circle method: the rounds in which each of `count` places meets each other once. An odd count leaves one out of each. */

export const circleLength = (count: number): number => count - 1 + (count % 2);

export function circleRound(count: number, round: number): [number, number][] {
  const ring = circleLength(count);
  const across = range((ring - 1) / 2, 1).map((step): [number, number] => [
    (round + step) % ring,
    (round + ring - step) % ring,
  ]);
  return count % 2 ? across : [[round, ring], ...across];
}
