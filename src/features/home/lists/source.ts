import type { GameSummary, Home } from '../../../host/protocol/player.js';

/** A game on a server, or on this device. The second kind has no code; while it is on, it has the `page` and the `storage-key` of its table. */
export type ListedGame = GameSummary & { page?: string; key?: string };

export interface Overview extends Omit<Home, 'player'> {
  underWay: ListedGame[];
  /** Whether there may be older results. */
  hasMore: boolean;
}

/** Where games are kept. */
export interface GameSource {
  readonly overview: Overview;
  /** Adds a page of older results. */
  loadMore(): Promise<void>;
  allResults(): Promise<GameSummary[]>;
}

export const NO_GAMES: Overview = {
  underWay: [],
  lobbies: [],
  results: [],
  totals: { games: 0, wins: 0 },
  rivals: [],
  hasMore: false,
};

export type Outcome = 'won' | 'lost' | 'drawn' | 'alone' | 'unfinished';

export function outcomeOf({ ended, winners, seats, seat }: GameSummary): Outcome {
  if (ended && !winners.length) return 'unfinished';
  if (seats.length === 1) return 'alone';
  if (winners.length === seats.length) return 'drawn';
  return winners.includes(seat) ? 'won' : 'lost';
}
