import { range } from 'pipworks/kit/rules';
import type { FortyTwoOptions } from './options.js';
import type { Trump } from './tricks.js';

export const ALL_POINTS = 42;
export const LOWEST_BID = 30;

export type BidMove = { type: 'bid'; points: number } | { type: 'bid'; marks: number };

/** The highest bid so far. */
export interface Bid {
  seat: number;
  /** What the bidder's side has to take: 42 for any bid of marks. */
  points: number;
  /** What is at stake: 1 for any bid of points. */
  marks: number;
}

export function bidOf(seat: number, move: BidMove): Bid {
  return 'marks' in move
    ? { seat, points: ALL_POINTS, marks: move.marks }
    : { seat, points: move.points, marks: 1 };
}

/** The bids over this one, lowest first. */
export function bidsOver(bid: Bid | null): BidMove[] {
  const least = bid ? bid.points + 1 : LOWEST_BID;
  const standing = bid?.points === ALL_POINTS ? bid.marks : 0;
  return [
    ...range(ALL_POINTS - least, least).map((points) => ({ type: 'bid' as const, points })),
    ...range(standing ? 1 : 2, standing + 1).map((marks) => ({ type: 'bid' as const, marks })),
  ];
}

export function trumpsFor(bid: Bid, { nello }: FortyTwoOptions): Trump[] {
  return [
    ...range(7),
    'doubles',
    'none',
    ...(nello && bid.points === ALL_POINTS ? (['nello'] as const) : []),
  ];
}

export function dealerOf(round: number): number {
  return (round + 2) % 4;
}

/** Whether the bid is made, is set, or with `null` still hangs. `taken` is each side's points. */
export function isMade(
  { seat, points }: Bid,
  trump: Trump | null,
  taken: readonly number[],
  isPlayedOut: boolean,
): boolean | null {
  const [ours, theirs] = [taken[seat % 2], taken[1 - (seat % 2)]];
  if (trump === 'nello') return ours > 0 ? false : isPlayedOut || null;
  return ours >= points ? true : theirs > ALL_POINTS - points ? false : null;
}
