import type { AtTable } from '../../tournament/changes.js';

export type Tab = 'you' | 'tables' | 'standings' | 'entrants' | 'more';

/** A dialog. */
export type Sheet =
  /** The organiser's, or a player's at their own table. `scores` are the totals of a pad. */
  | { type: 'result' | 'report'; at: AtTable; scores?: number[] }
  /** Without an entrant, a late arrival. */
  | { type: 'entrant'; entrant?: number }
  | { type: 'name' | 'share' | 'settings' }
  | { type: 'signIn'; code?: string }
  | { type: 'confirm'; question: string; label: string; run(): unknown };

/** What is on show. None of it is stored. */
export interface Screen {
  tab?: Tab;
  sheet?: Sheet;
  /** Left out, each is the latest. */
  evening?: string;
  round?: number;
  /** While two seats are being swapped: the entrant who was picked first. */
  swapping?: { first?: number };
  search?: string;
  isLadder?: boolean;
  isStarting?: boolean;
  isWall?: boolean;
  /** When the wall’s paging was stopped. */
  pausedAt?: number;
  isKeepingScore?: boolean;
  linkCode?: string;
  /** The scores that have been asked about. They are taken if they are sent again. */
  doubted?: string;
  /** What came of the last thing that was done. */
  message?: { text: string; isProblem?: boolean };
}
