import type { GameInfo } from '../../engine/game-info.js';
import type { OptionSpecs } from '../../engine/options.js';
import type { Coach } from '../../engine/review/coach.js';
import type { View } from '../../engine/view.js';
import type { Languages, Messages } from '../../locales/messages.js';
import type { Narrator } from './narrator.js';
import type { GuideFor } from './guide.js';
import type { Scene } from './scene.js';

export type Sound = 'rattle' | 'click' | 'knock' | 'slide' | 'chips';

/** The parts of a table's definition that the shared table takes as they are. */
export interface TableTraits<V extends View> {
  /** Fetches the words and styles that no move needs. */
  loadGuide?(): Promise<{ guide: Partial<GuideFor<V, never>> }>;
  /** Fetches the game's lessons, the reasons for its mistakes and its tracker. */
  loadCoach?(): Promise<{ coach: Coach<V> }>;
  /** The game's own English. */
  messages?: Messages;
  /** Its translations. Each is fetched when a table is to speak it. */
  languages?: Languages;
  /** The game's own display options, beside those that every table has. They never restart a game. */
  displaySpecs?: OptionSpecs;
  /** Whether the next seat is on the right. */
  isAnticlockwise?(options: V['options'], displayOptions: Scene['displayOptions']): boolean;
  /** Whether a deal is called a round, though hands are hidden. */
  saysRound?: boolean;
  /** By type of move. */
  sounds?: Readonly<Record<string, Sound | undefined>>;
}

/** What the shared table needs to know about one game. It has neither the rules nor the bots. */
export interface Definition<V extends View> extends TableTraits<V> {
  info: GameInfo<V>;
  narrator: Narrator<V>;
  /** Fetches what runs a review, the tracker and the lessons. */
  loadCoaching(): Promise<unknown>;
  /** Fetches the guide's parts: those of the piece sets, and then the game's own. */
  loadGuides(): Promise<({ guide: Partial<GuideFor<V, never>> } | undefined)[]>;
  howToPlay?: GuideFor<V, never>['howToPlay'];
}

/** A game of dice ends with its result alone. With hidden hands, the last deal has yet to be explained. */
export function mayHaveSum<V extends View>(info: GameInfo<V>, view: V): boolean {
  return view.phase !== 'over' || !!info.hasHiddenHands;
}

/** What the table calls one deal. */
export function dealWord<V extends View>({
  info,
  saysRound,
}: Pick<Definition<V>, 'info' | 'saysRound'>): 'hand' | 'round' {
  return info.hasHiddenHands && !saysRound ? 'hand' : 'round';
}
