import type { Speed } from '../host/protocol/speed.js';

export const THEMES = ['felt', 'wood', 'paper', 'midnight'] as const;
export const TILE_FACES = ['pips', 'numbers'] as const;

/** What the player has set for themselves, over what the page says. */
export interface Preferences extends Arrangements {
  speed?: Speed;
  theme?: (typeof THEMES)[number];
  faces?: (typeof TILE_FACES)[number];
  /** Sounds are on, though the page has not asked for them. */
  sound?: true;
  muted?: boolean;
  /** Pieces take the room of the figures. */
  large?: boolean;
  /** The face that each person has picked, by seat. */
  portraits?: Record<number, number>;
  /** Chances to challenge wait for as long as it takes. */
  untimed?: boolean;
  /** Bots move without pauses. */
  skips?: boolean;
}

/** How each person has laid their tiles out, by seat. These belong to one game, and in a room are kept with the seat. */
export interface Arrangements {
  /** The train that they have lined up. */
  plans?: Record<number, Arrangement | undefined>;
  /** The order of their rack. */
  orders?: Record<number, Arrangement | undefined>;
}

export interface Arrangement {
  round: number;
  /** All that the seat had held in the round by then, by which the deal is known again. */
  held: string[];
  tiles: string[];
  /** What else has to be as it was, such as the trump. */
  basis?: string;
}
