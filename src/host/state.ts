import type { Game } from '../engine/game.js';
import type { Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Seat } from '../engine/seats.js';
import type { Change, MoveOf, View } from '../engine/view.js';
import type { Cause } from './protocol/game.js';

/** A hosted game after one change, in a page or in a room. It holds every secret: `updateFor` makes it fit to be sent. */
export interface HostState<V extends View> {
  ruleset: Ruleset<V>;
  game: Game<V>;
  seats: Seat[];
  /** Where `cause` led. In a page, a script that listens to the game may have played on from there. */
  position: Position<V>;
  version: number;
  cause: Cause<V>;
}

/** Why the host makes a move: it is a bot's, or a person's only one, or their time is up. */
export type Automatic = 'bot' | 'forced' | 'timeout';

/** A move that has been decided on. Without `by`, it is a person's. */
export interface Entry<V extends View> {
  move: MoveOf<V>;
  by?: Automatic;
}

/** Whether a request answers the position that the game is in. Any other is stale. */
export function isCurrent<V extends View>(
  state: HostState<V> | undefined,
  version: number,
): state is HostState<V> {
  return version === state?.version && state.position === state.game.position;
}

/** The next state, once the game has made a change and come to `position`. In a page, a script makes changes too. */
export function apply<V extends View>(
  state: HostState<V>,
  change: Change<V>,
  position: Position<V>,
  by?: Automatic,
): HostState<V> {
  return {
    ...state,
    position,
    cause: by === 'timeout' ? { ...change, timedOut: true } : change,
    version: state.version + 1,
  };
}
