import type { TableUpdate } from '../../../connect/connection.js';
import type { Preferences, Speed } from '../../../connect/preferences.js';
import type { Analysis, MoveOf, View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import type { Definition } from '../definition.js';
import type { Guide } from '../panels/guide.js';
import { namePlayers } from '../seats/players.js';
import type { DisplayOptions } from './display-options.js';
import type { Scene } from './scene.js';

/** How the table looks and speaks. It seldom changes. */
export interface Display<V extends View = View> {
  definition: Definition<V>;
  /** Once it has loaded. */
  guide?: Guide<V>;
  say: Say;
  displayOptions: DisplayOptions & Record<string, unknown>;
  preferences: Preferences;
  /** The player's own choice, or else the page's. */
  speed: Speed;
  /** What the lengths of animations are multiplied by: 0 for none. */
  tempo: number;
  /** Whether the last thing that the player did here was with the keys. */
  usesKeys: boolean;
}

/** The position on show, from an update or from the review. It changes with every move. */
export interface Shown<V extends View = View> extends Omit<TableUpdate<V>, 'cause'> {
  /** The hint on show. */
  hint?: Analysis<MoveOf<V>>[];
}

/** What everything on the table is drawn from. */
export interface TableState<V extends View = View> extends Display<V>, Shown<V>, Scene<V> {}

export function stateOf<V extends View>(display: Display<V>, shown: Shown<V>): TableState<V> {
  return { ...display, ...shown, players: namePlayers(shown.seats, display.say) };
}
