import type { DailyRecord, TableUpdate } from '../../connect/connection.js';
import type { Preferences } from '../../connect/preferences.js';
import type { Analysis, MoveOf, View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import type { Definition } from '../definition.js';
import type { Guide } from '../panels/guide.js';
import type * as Art from '../seats/faces.js';
import { namePlayers } from '../seats/players.js';
import type { DisplayOptions } from './display-options.js';
import type { Player, Setting } from './scene.js';

/** How the table looks and speaks. It seldom changes. */
export interface Display<V extends View = View> {
  definition: Definition<V>;
  /** Once it has loaded. */
  guide?: Guide<V>;
  say: Say;
  /** The page's, with the player's own choices over them. */
  displayOptions: DisplayOptions & Record<string, unknown>;
  preferences: Preferences;
  /** Whether seats have faces here. A `paper` table has none. */
  hasFaces: boolean;
  /** The characters' artwork, once it has loaded. */
  art?: typeof Art;
  /** What the lengths of animations are multiplied by: 0 for none. */
  tempo: number;
  /** Whether the last thing that the player did here was with the keys. */
  usesKeys: boolean;
  /** Left out where the browser does not allow it. */
  isFullScreen?: boolean;
  /** Given in a room: this screen's seat, `null` for a spectator's, and what the room knows of each player. */
  ownSeat?: number | null;
  company?: Partial<Player>[];
  /** Given on a daily table, once a day's game has been finished. */
  daily?: DailyRecord;
  /** The score of a "beat my score" link, while its deal is being played. */
  toBeat?: number;
}

/** The position on show, from an update or from the review. It changes with every move. */
export interface Position<V extends View = View> extends Omit<TableUpdate<V>, 'cause'> {
  /** The hint on show. */
  hint?: Analysis<MoveOf<V>>[];
}

/** The same, set out on the table. */
export interface PlacedPosition<V extends View = View>
  extends Position<V>, Pick<Setting<V>, 'near' | 'plan'> {}

/** What everything on the table is drawn from. */
export interface TableState<V extends View = View>
  extends Display<V>, PlacedPosition<V>, Omit<Setting<V>, 'displayOptions'> {}

export function stateOf<V extends View>(display: Display<V>, shown: PlacedPosition<V>): TableState<V> {
  return { ...display, ...shown, info: display.definition.info, players: namePlayers(shown.seats, display) };
}
