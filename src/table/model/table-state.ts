import type { DailyRecord, TableUpdate } from '../../connect/connection.js';
import type { Preferences } from '../../connect/preferences.js';
import type { GameInfo } from '../../engine/game-info.js';
import type { Analysis, MoveOf, View } from '../../engine/view.js';
import type { Definition } from './definition.js';
import type { DisplayOptions } from './display-options.js';
import type { GuideFor } from './guide.js';
import type { Player, Scene } from './scene.js';
import type { Mode } from './mode.js';
import type { Plan } from './places.js';

export type Mood = 'glad' | 'glum';

/** The characters' artwork. */
export interface Art {
  FACE_COUNT: number;
  figure(face: number, mood?: Mood): unknown;
  portrait(face: number, mood?: Mood): unknown;
}

/** What everything on the table is drawn from. */
export interface TableState<V extends View = View> extends Scene<V>, Omit<TableUpdate<V>, 'cause'> {
  /** The seat at the table's near edge. */
  near: number;
  /** The hint on show. */
  hint?: Analysis<MoveOf<V>>[];
  /** A play to draw as a ghost, though it cannot be made. */
  ghost?: MoveOf<V>;
  /** Whether a round's sum is due, and the player has not put it aside. */
  hasSum: boolean;
  plan: Plan;

  definition: Definition<V>;
  info: GameInfo<V>;
  /** Once it has loaded. */
  guide?: Guide<V>;
  mode: Mode;
  /** The page's, with the player's own choices over them. */
  displayOptions: DisplayOptions & Record<string, unknown>;
  preferences: Preferences;
  /** Whether seats have faces here. A `paper` table has none. */
  hasFaces: boolean;
  /** Whether a feature has a list beside the pieces. */
  hasNotes?: boolean;
  /** Once it has loaded. */
  art?: Art;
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

/** A position as a feature puts it on show. */
export type Staged<V extends View> = TableUpdate<V> & Pick<TableState<V>, 'hint' | 'ghost'>;

export type Guide<V extends View> = GuideFor<V, TableState<V>>;

/** The part of the state that there is without a game, as in a room's lobby. */
export type Display<V extends View = View> = Omit<
  TableState<V>,
  keyof TableUpdate<V> | 'players' | 'near' | 'hint' | 'ghost' | 'hasSum' | 'plan'
>;
