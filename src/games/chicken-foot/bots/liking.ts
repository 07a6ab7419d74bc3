import type { Links } from 'pipworks/kit/trains';
import { TOES } from '../rules/rules.js';

/** What each is worth beside the points that a tile would cost. */
const WORTH = {
  /** A double fits only one number, so it goes when it can, and sooner for each of its toes that the hand has. */
  double: 10,
  toe: 4,
  /** The new end is one that the hand can go on from, or lay its double on: the blank above all. */
  follower: 3,
  wayForDouble: 8,
  wayForBlank: 10,
  lastOfItsNumber: -3,
};

function countIn(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/** How good it looks to lay the tile `at`-`number` against `at`, from this hand. `cost` is what the tile would cost. */
export function likingOf(hand: Links, at: number, number: number, cost: number): number {
  const followers = countIn(hand[number] & ~(1 << at));
  if (number === at) return cost + WORTH.double + WORTH.toe * Math.min(TOES, followers);
  const way = hand[number] & (1 << number) ? WORTH.wayForDouble + (number ? 0 : WORTH.wayForBlank) : 0;
  return (
    cost + way + (followers ? WORTH.follower : 0) + (countIn(hand[at]) === 1 ? WORTH.lastOfItsNumber : 0)
  );
}
