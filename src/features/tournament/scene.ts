import type { Say } from '../../locales/speaker.js';
import type { Evening } from '../../tournament/club.js';
import type { SavedTournament } from '../../tournament/state.js';
import type { Desk } from './desk.js';

/** All that is needed to draw anything of an evening. */
export interface Scene {
  say: Say;
  desk: Desk;
  evening: Evening;
  cup: SavedTournament;
  isOrganiser: boolean;
  /** The entrant whom this device follows; -1 for none. */
  own: number;
}
