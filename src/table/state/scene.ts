import type { GameInfo } from '../../engine/game-info.js';
import type { Level } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import type { Plan } from '../frame/plan.js';

/** A seat as the table speaks of it. It can be spread into a message's parameters. */
export type Player = {
  name: string;
  you: boolean;
  bot?: Level;
  /** Which of the characters shows their face. A person has none until they pick one. */
  face?: number;
  isAway?: boolean;
};

/** All that is needed to put a position into words or pictures. */
export interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  say: Say;
  displayOptions: Readonly<Record<string, unknown>>;
}

/** The same, as it is set out on a table. */
export interface Setting<V extends View = View> extends Scene<V> {
  info: GameInfo<V>;
  /** The seat at the table's near edge. */
  near: number;
  ownSeat?: number | null;
  plan: Plan;
}
