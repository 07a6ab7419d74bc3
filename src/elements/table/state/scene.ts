import type { Level } from '../../../engine/seats.js';
import type { View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';

/** A seat as the table speaks of it. It can be spread into a message's parameters. */
export type Player = { name: string; you: boolean; bot?: Level };

/** All that is needed to put a position into words or pictures. */
export interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  say: Say;
}
