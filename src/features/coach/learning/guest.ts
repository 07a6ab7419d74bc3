import type { Drill } from '../progress/schedule.js';

/** What a table that lies over another is told by that one, beyond its attributes. */
export interface Guest {
  /** The table underneath, which says whether progress is stored. */
  owner: HTMLElement;
  /** Mistakes to try again, in place of a lesson. */
  drills?: readonly Drill[];
  /** Goes back to where the player came from. */
  back(): void;
  /** Goes back to the game. */
  leave(): void;
}

export const guests = new WeakMap<Element, Guest>();
