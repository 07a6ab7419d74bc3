import type { View } from 'pipworks/kit/rules';
import type { FortyTwoOptions } from './options.js';
import type { FortyTwoPlayed, FortyTwoState, Hand } from './rules.js';

interface Pieces extends Hand {
  /** This seat's tiles; empty for a spectator. */
  hand: string[];
  handSizes: number[];
  /** The tiles that were left when the bid was settled; until then `null`. */
  hands: string[][] | null;
}

export interface FortyTwoView
  extends View<FortyTwoOptions, FortyTwoPlayed, 'bidding' | 'naming' | 'leading' | 'following'>, Pieces {}

export function view(state: FortyTwoState, _phase: string, seat: number | null): Pieces {
  const { hands, bid, trump, trick, lastTrick, taken, made, forced } = state;
  return {
    hand: seat === null ? [] : hands[seat],
    handSizes: hands.map((hand) => hand.length),
    hands: made === null ? null : hands,
    bid,
    trump,
    trick,
    lastTrick,
    taken,
    made,
    forced,
  };
}
