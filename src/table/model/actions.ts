import type { NewSetup } from '../../connect/connection.js';
import type { Preferences } from '../../connect/preferences.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { Panel } from './mode.js';

/** What the player can ask of the table. */
export interface Actions<V extends View = View> {
  play(move: MoveOf<V>): void;
  undo(): void;
  /** Shows the hand of the seat that the device has been passed to. */
  reveal(): void;
  rematch(setup?: NewSetup): void;
  replay(): void;
  prefer(preferences: Preferences): void;
  toggleHint(): void;
  startReview(): void;
  open(panel: Panel): void;
  closePanel(): void;
  toggleLog(): void;
  /** Puts a round's sum aside, to show the pieces under it, or brings it back. */
  toggleSum(): void;
  toggleFullScreen(): void;
}

/** Those that can be asked before the panels have loaded. */
export type PlayActions<V extends View> = Omit<Actions<V>, 'replay' | 'startReview' | 'closePanel'>;
