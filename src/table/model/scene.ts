import type { Level } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';

/** A seat as the table speaks of it. It can be spread into a message's parameters. */
export type Player = {
  name: string;
  you: boolean;
  bot?: Level;
  /** Which of the characters shows their face. A person has none until they pick one. */
  face?: number;
  isAway?: boolean;
};

/** The part of a table's state that puts a position into words. */
export interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  say: Say;
  displayOptions: Readonly<Record<string, unknown>>;
}
